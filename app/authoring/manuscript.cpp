#include "app/authoring/manuscript.h"

#include <algorithm>

#include <QFileInfo>
#include <QRegularExpression>

#include "lessons/format/insets.h"

namespace rebond {

namespace {

/// Their lines count from the body's first.
std::vector<SceneLink> laterScenesOf(const StepSource& step) {
  std::vector<SceneLink> links;
  for (const StepText& part : parseLessonText("##\n" + step.body).steps) {
    for (const SceneLink& link : part.laterScenes)
      links.push_back({link.file, link.line - 1});
  }
  return links;
}

/// A file that several links show must stay as it is when one of them is edited.
bool isShownOnce(const Manuscript& manuscript, const QString& file) {
  const LessonFolder folder({}, manuscript.files);
  const auto isIt = [&](const QString& name) { return !name.isEmpty() && folder.find(name) == file; };
  return std::ranges::all_of(manuscript.texts, [&](const auto& text) {
    std::ptrdiff_t links = 0;
    for (const StepSource& step : text.second.steps)
      links +=
          (isIt(step.sceneFile) ? 1 : 0) + std::ranges::count_if(laterScenesOf(step), isIt, &SceneLink::file);
    return links <= 1;
  });
}

/// `rename` gives the new name of each file that a later scene or a picture names.
QString withFilesRenamed(QString body, const QStringList& named,
                         const std::function<QString(const QString&)>& rename) {
  static const QRegularExpression target(R"(\]\h*\((<[^>\n]+>|[^)\n"]+?)(?:\h+"[^"\n]*")?\h*\))");
  for (qsizetype from = 0;;) {
    const QRegularExpressionMatch match = target.match(body, from);
    if (!match.hasMatch())
      return body;
    from = match.capturedStart(1);
    if (const QString name = linkTarget(match.captured(1)); named.contains(name))
      body.replace(from, match.capturedLength(1), rename(name));
  }
}

}  // namespace

bool Manuscript::isWritten(Language in) const {
  const LessonSource& written = texts.at(in);
  return !(written.title + written.introduction).trimmed().isEmpty() ||
         std::ranges::any_of(written.steps, [](const StepSource& one) {
           return !(one.title + one.body).trimmed().isEmpty();
         });
}

void Manuscript::adoptTexts(const Lesson& lesson) {
  for (auto& [in, source] : texts)
    source = lesson.texts.contains(in) ? lesson.texts.at(in).source : LessonSource();
  std::vector<StepSource>& french = texts[Language::French].steps;
  std::vector<StepSource>& english = texts[Language::English].steps;
  for (const auto& [shorter, longer] : {std::pair(&french, &english), std::pair(&english, &french)}) {
    while (shorter->size() < longer->size())
      shorter->push_back({{}, longer->at(shorter->size()).sceneFile, {}});
  }
  step = std::min(step, stepCount() - 1);
}

void Manuscript::setScene(const QByteArray& json, const QString& freeName) {
  const LessonFolder folder({}, files);
  const std::optional<QString> own = folder.find(stepSource().sceneFile);
  // The other language may name another file for this step, and this one for another.
  bool isShared = false;
  for (const auto& [in, source] : texts) {
    for (int i = 0; i < stepCount(); ++i)
      isShared = isShared || (i != step && !source.steps[i].sceneFile.isEmpty() &&
                              folder.find(source.steps[i].sceneFile) == own);
  }
  if (own && !isShared && isShownOnce(*this, *own)) {
    files[*own] = json;
    return;
  }
  files[freeName] = json;
  for (auto& [in, source] : texts)
    source.steps[step].sceneFile = freeName;
}

void Manuscript::setLaterScene(int then, const QByteArray& json, const QString& freeName) {
  const std::vector<SceneLink> own = laterScenesOf(stepSource());
  if (then > std::ssize(own))
    return;  // its line has just been deleted
  if (const auto file = LessonFolder({}, files).find(own[then - 1].file); file && isShownOnce(*this, *file)) {
    files[*file] = json;
    return;
  }
  files[freeName] = json;
  for (auto& [in, source] : texts) {
    if (const std::vector<SceneLink> links = laterScenesOf(source.steps[step]); then <= std::ssize(links)) {
      QStringList lines = source.steps[step].body.split('\n');
      lines[links[then - 1].line - 1] = "[then](" + freeName + ')';
      source.steps[step].body = lines.join('\n');
    }
  }
}

int Manuscript::addLaterScene(const QByteArray& json, const QString& freeName) {
  files[freeName] = json;
  for (auto& [in, source] : texts) {
    QString& body = source.steps[step].body;
    if (in == language || isWritten(in))
      body = withoutEndLines(withoutEndLines(body) + "\n\n[then](" + freeName + ')');
  }
  return static_cast<int>(laterScenesOf(stepSource()).size());
}

void Manuscript::addCopyOf(const Lesson& lesson, int index,
                           const std::function<QString(const QString&)>& freeName) {
  std::map<QString, QString> copies;
  const auto copy = [&](const QString& name) {
    QString& copied = copies[lesson.folder.require(name)];
    if (copied.isEmpty()) {
      copied = freeName(QFileInfo(name).suffix().toLower());
      files[copied] = lesson.folder.read(name);
    }
    return copied;
  };
  const std::optional<SceneLink> scene = lesson.sceneLink(index);
  const std::map<Language, bool> wasWritten{{Language::French, isWritten(Language::French)},
                                            {Language::English, isWritten(Language::English)}};
  addStep();
  for (auto& [in, source] : texts) {
    const bool hasOwn = lesson.texts.contains(in) && index < std::ssize(lesson.texts.at(in).steps);
    const LessonText& text = hasOwn ? lesson.texts.at(in) : lesson.text();
    source.steps[step].sceneFile = scene ? copy(scene->file) : QString();
    if (in == language || wasWritten.at(in)) {
      source.steps[step].title = text.source.steps[index].title;
      source.steps[step].body = withFilesRenamed(text.source.steps[index].body, text.namedFiles(), copy);
    }
  }
}

void Manuscript::keepSceneBefore() {
  for (auto& [in, source] : texts)
    source.steps[step].sceneFile.clear();
}

void Manuscript::addStep() {
  step = std::min(step + 1, stepCount());
  for (auto& [in, source] : texts)
    source.steps.emplace(source.steps.begin() + step);
}

void Manuscript::removeStep() {
  for (auto& [in, source] : texts) {
    if (step + 1 < std::ssize(source.steps) && source.steps[step + 1].sceneFile.isEmpty())
      source.steps[step + 1].sceneFile = source.steps[step].sceneFile;  // it was keeping this scene
    source.steps.erase(source.steps.begin() + step);
  }
  step = std::min(step, stepCount() - 1);
}

void Manuscript::moveStep(int to) {
  for (auto& [in, source] : texts) {
    // A step that was keeping the scene before it gets a link, if the move would change what it shows.
    std::vector<QString> shown;
    shown.reserve(source.steps.size());
    for (const StepSource& one : source.steps)
      shown.push_back(one.sceneFile.isEmpty() && !shown.empty() ? shown.back() : one.sceneFile);
    std::swap(source.steps.at(step), source.steps.at(to));
    std::swap(shown[step], shown[to]);
    for (std::size_t i = 0; i < shown.size(); ++i) {
      if (i == 0 || shown[i] != shown[i - 1])
        source.steps[i].sceneFile = shown[i];
    }
  }
  step = to;
}

}  // namespace rebond
