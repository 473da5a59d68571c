#include "app/authoring/draft.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"
#include "lessons/text/user_files.h"
#include "views/labs/registry.h"
#include "views/render/lesson_picture.h"

namespace rebond {
namespace {

struct DraftText {
  Q_DECLARE_TR_FUNCTIONS(DraftText)
};

constexpr QLatin1StringView stateFile("/.draft");

void makeFolder(const QString& folder) {
  if (!QDir().mkpath(folder))
    throw InputError(DraftText::tr("This folder cannot be created."), folder);
}

/// The scenes and pictures that a lesson names.
QStringList namedFiles(const Lesson& lesson) {
  QStringList names;
  const auto addPictures = [&](const Passage& passage) {
    for (const Inset& inset : extractInsets(passage).insets) {
      if (inset.kind == Inset::Kind::Picture)
        names << inset.content;
    }
  };
  for (const auto& [language, text] : lesson.texts) {
    addPictures(text.introduction);
    for (const StepText& step : text.steps) {
      names << step.sceneFile;
      addPictures(step.body);
    }
  }
  names.removeDuplicates();
  names.removeAll(QString());
  return names;
}

std::optional<QString> existingFile(const QString& folder, const QString& name) {
  try {
    return lessonFile(folder, name);
  } catch (const InputError&) {
    return std::nullopt;  // the preview shows that it is missing
  }
}

}  // namespace

Draft::Draft(const QString& folder) : lesson_{folder, {}, {}}, lock_(folder + "/.lock") {
  lock_.setStaleLockTime(0);
  for (const Language language : allLanguages) {
    lesson_.texts[language] = {};
    lesson_.files[language] = folder + '/' + codeOf(language) + ".md";
  }
  lock_.tryLock();
}

QString Draft::newFolder() {
  QString folder = draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128);
  makeFolder(folder);
  return folder;
}

std::unique_ptr<Draft> Draft::blank(const SavedScene& firstScene) {
  std::unique_ptr<Draft> draft(new Draft(newFolder()));
  draft->insertStep(0, firstScene);
  return draft;
}

std::unique_ptr<Draft> Draft::of(const Lesson& lesson) {
  std::unique_ptr<Draft> draft(new Draft(newFolder()));
  draft->adopt(lesson);
  draft->copyFiles(lesson.folder, draft->folder(), true);
  if (!lesson.isBuiltIn()) {
    draft->origin_ = lesson.key();
    draft->fingerprint_ = fingerprintOf(draft->origin_);
  }
  return draft;
}

std::unique_ptr<Draft> Draft::orphan() {
  for (const QFileInfo& entry :
       QDir(draftsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
    std::unique_ptr<Draft> draft(new Draft(entry.filePath()));
    if (!draft->lock_.isLocked())
      continue;
    const QString state = draft->folder() + stateFile;
    if (!QFile::exists(state)) {  // it held nothing unsaved
      draft->discard();
      continue;
    }
    const QJsonObject json = QJsonDocument::fromJson(readFile(state)).object();
    draft->adopt(openLesson(draft->folder()));
    draft->origin_ = json["origin"].toString();
    draft->fingerprint_ = json["fingerprint"].toString().toLatin1();
    draft->isModified_ = true;
    return draft;
  }
  return nullptr;
}

void Draft::adopt(const Lesson& lesson) {
  for (const auto& [language, text] : lesson.texts)
    lesson_.texts[language] = text;
  std::vector<StepText>& french = lesson_.texts[Language::French].steps;
  std::vector<StepText>& english = lesson_.texts[Language::English].steps;
  for (const auto& [shorter, longer] : {std::pair(&french, &english), std::pair(&english, &french)}) {
    while (shorter->size() < longer->size())
      shorter->push_back({{}, 0, longer->at(shorter->size()).sceneFile, 0, {}});
  }
}

QByteArray Draft::fingerprintOf(const QString& folder) {
  QCryptographicHash hash(QCryptographicHash::Sha1);
  for (const QFileInfo& file : QDir(folder).entryInfoList({"*.md", "*.json"}, QDir::Files, QDir::Name)) {
    if (QFile content(file.filePath()); content.open(QIODevice::ReadOnly))
      hash.addData(&content);
  }
  return hash.result().toHex();
}

void Draft::changed() {
  isModified_ = true;
  for (const auto& [language, text] : lesson_.texts)
    writeFile(lesson_.files.at(language), toMarkdown(text).toUtf8());
  writeFile(
      folder() + stateFile,
      QJsonDocument(QJsonObject{{"origin", origin_}, {"fingerprint", QString::fromLatin1(fingerprint_)}})
          .toJson());
  if (!origin_.isEmpty())
    copyFiles(origin_, folder(), false);  // a picture of the lesson's own folder may just have been named
}

void Draft::setTitle(Language language, const QString& title) {
  lesson_.texts[language].title = title.simplified();
  changed();
}

void Draft::setStepText(Language language, int step, const QString& title, const QString& body) {
  StepText& text = lesson_.texts[language].steps.at(step);
  text.title = title.simplified();
  text.body.markdown = body;
  changed();
}

QString Draft::freeName(const QString& stem, const QString& extension) const {
  for (int number = 1;; ++number) {
    QString name = QString("%1-%2.%3").arg(stem, QString::number(number), extension);
    if (!existingFile(folder(), name) && (origin_.isEmpty() || !existingFile(origin_, name)))
      return name;
  }
}

void Draft::setScene(int step, const std::optional<SavedScene>& scene) {
  const std::vector<StepText>& steps = lesson_.text().steps;
  QString name = scene ? steps.at(step).sceneFile : QString();
  if (scene) {
    // A file that another step shows too must stay as it is.
    if (name.isEmpty() || !existingFile(folder(), name) ||
        std::ranges::count(steps, name, &StepText::sceneFile) > 1)
      name = freeName("scene", "json");
    writeFile(existingFile(folder(), name).value_or(folder() + '/' + name),
              sceneToJson(*scene, specOf(scene->scene)));
  }
  for (auto& [language, text] : lesson_.texts)
    text.steps.at(step).sceneFile = name;
  changed();
}

void Draft::insertStep(int index, const SavedScene& scene) {
  for (auto& [language, text] : lesson_.texts)
    text.steps.emplace(text.steps.begin() + index);
  setScene(index, scene);
}

void Draft::removeStep(int step) {
  for (auto& [language, text] : lesson_.texts) {
    if (step + 1 < std::ssize(text.steps) && text.steps[step + 1].sceneFile.isEmpty())
      text.steps[step + 1].sceneFile = text.steps[step].sceneFile;  // it was keeping this scene
    text.steps.erase(text.steps.begin() + step);
  }
  changed();
}

void Draft::swapSteps(int first, int second) {
  for (auto& [language, text] : lesson_.texts) {
    // A step that was keeping the scene before it gets a link, if the move would change what it shows.
    std::vector<QString> shown;
    shown.reserve(text.steps.size());
    for (const StepText& step : text.steps)
      shown.push_back(step.sceneFile.isEmpty() && !shown.empty() ? shown.back() : step.sceneFile);
    std::swap(text.steps.at(first), text.steps.at(second));
    std::swap(shown[first], shown[second]);
    for (std::size_t i = 0; i < shown.size(); ++i) {
      if (i == 0 || shown[i] != shown[i - 1])
        text.steps[i].sceneFile = shown[i];
    }
  }
  changed();
}

QString Draft::addPicture(const QString& path) {
  const QFileInfo picture(path);
  readLessonPicture(picture.path(), picture.fileName());
  QString name = freeName("picture", picture.suffix().toLower());
  writeFile(folder() + '/' + name, readFile(path));
  return name;
}

void Draft::copyFiles(const QString& from, const QString& to, bool replaces) const {
  for (const QString& name : namedFiles(lesson_)) {
    const std::optional<QString> source = existingFile(from, name);
    const std::optional<QString> existing = existingFile(to, name);
    if (!source || (existing && !replaces))
      continue;
    const QString target = existing.value_or(to + source->mid(from.size()));
    makeFolder(QFileInfo(target).path());
    writeFile(target, readFile(*source));
  }
}

bool Draft::isWritten(Language language) const {
  const LessonText& written = text(language);
  return !written.title.isEmpty() || std::ranges::any_of(written.steps, [](const StepText& step) {
    return !step.title.isEmpty() || !step.body.markdown.trimmed().isEmpty();
  });
}

void Draft::writeTo(const QString& target) const {
  makeFolder(target);
  copyFiles(folder(), target, true);  // before the texts, which must never name a missing file
  const bool isEmpty = !isWritten(Language::French) && !isWritten(Language::English);
  for (const Language language : allLanguages) {
    const QString name = codeOf(language) + ".md";
    const std::optional<QString> existing = existingFile(target, name);
    if (existing || isWritten(language) || (isEmpty && language == currentLanguage()))
      writeFile(existing.value_or(target + '/' + name), toMarkdown(text(language)).toUtf8());
  }
}

void Draft::saveTo(const QString& target) {
  writeTo(target);
  origin_ = QFileInfo(target).absoluteFilePath();
  fingerprint_ = fingerprintOf(origin_);
  isModified_ = false;
  QFile::remove(folder() + stateFile);
}

void Draft::discard() {
  lock_.unlock();
  QDir(folder()).removeRecursively();
}

}  // namespace rebond
