#include "app/authoring/draft.h"

#include <QFileInfo>

#include "app/drafts/draft_folder.h"
#include "lessons/text/files.h"

namespace rebond {
namespace {

bool isTextFile(const QString& name) {
  return QStringList{"en.md", "fr.md"}.contains(name, Qt::CaseInsensitive);
}

QString pathIn(const QString& folder, const QString& name) {
  return folder + '/' + LessonFolder(folder).find(name).value_or(name);
}

}  // namespace

Draft::Draft(const QByteArray& firstScene) {
  current().addStep();
  current().setScene(firstScene, freeName("scene", "json"));
  compile();
}

Draft::Draft(const Lesson& lesson)
    : origin_(lesson.isBuiltIn() || !lesson.folder.isOnDisk() ? QString() : lesson.key()) {
  current().language = lesson.language();
  readTexts(lesson);
}

Draft::Draft(const Lesson& kept, const QJsonObject& state) {
  current().adoptTexts(kept);
  goTo(state["step"].toInt(), languageFromCode(state["language"].toString()).value_or(kept.language()));
  compile(kept.folder);
  origin_ = state["origin"].toString();
  baselines_.clear();
  const QJsonObject known = state["baselines"].toObject();
  for (const QString& name : known.keys()) {
    const bool isAsSaved = !known[name]["edited"].toBool() && files_.contains(name);
    baselines_[name] = {isAsSaved ? files_.at(name) : QByteArray(), known[name]["digest"].toString()};
  }
  compile();
}

QJsonObject Draft::state() const {
  QJsonObject known;
  for (const auto& [name, baseline] : baselines_) {
    if (files_.contains(name))
      known[name] = QJsonObject{{"digest", baseline.digest}, {"edited", isEdited(name)}};
  }
  return {
      {"origin", origin_}, {"baselines", known}, {"step", now().step}, {"language", codeOf(now().language)}};
}

void Draft::readTexts(const Lesson& lesson) {
  history_ = {history_[std::exchange(at_, 0)]};
  current().adoptTexts(lesson);
  std::erase_if(baselines_, [](const auto& entry) { return isTextFile(entry.first); });
  for (const auto& [language, text] : lesson.texts)
    baselines_[textFileOf(language)] = {toMarkdown(now().texts.at(language)).toUtf8(),
                                        digestOfFile(lesson.textPath(language))};
  compile(lesson.folder);
}

/// In every version, or undoing would bring an old copy back.
void Draft::takeFile(const QString& name, const QByteArray& bytes) {
  for (Version& version : history_)
    version.manuscript.files[name] = bytes;
  baselines_[name] = {bytes, digestOf(bytes)};
}

void Draft::compile() {
  compile(origin_.isEmpty() ? LessonFolder({}, {}) : LessonFolder(origin_));
}

void Draft::compile(const LessonFolder& source) {
  files_.clear();
  const bool isBlank = !now().isWritten(Language::French) && !now().isWritten(Language::English);
  for (const Language language : allLanguages) {
    const QString markdown = toMarkdown(now().texts.at(language));
    parsed_[language] = parseLessonText(markdown);
    const bool hasFile = now().isWritten(language) || baselines_.contains(textFileOf(language)) ||
                         (isBlank && language == now().language);
    if (!hasFile)
      continue;
    files_[textFileOf(language)] = markdown.toUtf8();
    for (const QString& name : parsed_[language].namedFiles()) {
      try {
        if (!LessonFolder({}, now().files).find(name) && !isTextFile(source.require(name)))
          takeFile(source.require(name), source.read(name));
        const QString spelt = LessonFolder({}, now().files).require(name);
        files_[spelt] = now().files.at(spelt);
      } catch (const InputError&) {
        continue;  // the preview shows that it is missing
      }
    }
  }
}

Lesson Draft::preview() const {
  return {{origin_, now().files}, {{now().language, parsed_.at(now().language)}}};
}

bool Draft::isEdited(const QString& name) const {
  const FolderFiles& holder = isTextFile(name) ? files_ : now().files;
  return holder.contains(name) && (!baselines_.contains(name) || baselines_.at(name).ours != holder.at(name));
}

bool Draft::isModified() const {
  return std::ranges::any_of(files_, [this](const auto& file) { return isEdited(file.first); });
}

QString Draft::freeName(const QString& stem, const QString& extension, const Manuscript& manuscript) const {
  const LessonFolder held({}, manuscript.files);
  for (int number = 1;; ++number) {
    QString name = QString("%1-%2.%3").arg(stem, QString::number(number), extension);
    if (!held.find(name) && (origin_.isEmpty() || !LessonFolder(origin_).find(name)))
      return name;
  }
}

void Draft::goTo(int step, Language language) {
  current().step = std::clamp(step, 0, now().stepCount() - 1);
  current().language = language;
}

void Draft::change(const std::function<void(Manuscript&)>& edit, bool joinsLast) {
  constexpr std::size_t mostVersions = 1'000;
  Version next{now(), now().step, 0, now().language};
  edit(next.manuscript);
  next.stepAfter = next.manuscript.step;
  history_.resize(at_ + 1);
  if (joinsLast && canUndo())
    history_.pop_back();
  history_.push_back(std::move(next));
  if (history_.size() > mostVersions)
    history_.erase(history_.begin());
  at_ = history_.size() - 1;
  compile();
}

void Draft::undo() {
  const Version& undone = history_.at(at_--);
  goTo(undone.stepBefore, undone.language);
  compile();
}

void Draft::redo() {
  const Version& redone = history_.at(++at_);
  goTo(redone.stepAfter, redone.language);
  compile();
}

bool Draft::hasChangedOutside(const QString& name) const {
  return digestOfFile(pathIn(origin_, name)) !=
         (baselines_.contains(name) ? baselines_.at(name).digest : QString());
}

bool Draft::followOrigin() {
  if (!QFileInfo(origin_).isDir())
    return false;
  const LessonFolder folder(origin_);
  const Manuscript before = now();
  for (const auto& [name, bytes] : before.files) {
    if (!isEdited(name) && hasChangedOutside(name) && folder.find(name))
      takeFile(name, folder.read(name));
  }
  compile();
  // The two texts go together, since they have the same steps.
  if (!isEdited("en.md") && !isEdited("fr.md") && (hasChangedOutside("en.md") || hasChangedOutside("fr.md")))
    readTexts(readLesson(folder));
  return now().files != before.files || now().texts != before.texts;
}

bool Draft::isOrigin(const QString& folder) const {
  return !origin_.isEmpty() && QFileInfo(folder).isDir() && QFileInfo(folder) == QFileInfo(origin_);
}

FolderFiles Draft::filesToWriteIn(const QString& folder) const {
  FolderFiles needed = files_;
  if (isOrigin(folder))
    std::erase_if(needed, [&](const auto& file) {
      return !isEdited(file.first) && QFileInfo::exists(pathIn(folder, file.first));
    });
  return needed;
}

QStringList Draft::conflictsIn(const QString& folder) const {
  QStringList names;
  for (const auto& [name, bytes] : filesToWriteIn(folder)) {
    const QString found = digestOfFile(pathIn(folder, name));
    if (found != digestOf(bytes) && (isOrigin(folder) ? hasChangedOutside(name) : !found.isEmpty()))
      names << name;
  }
  return names;
}

void Draft::saveTo(const QString& folder) {
  const FolderFiles needed = filesToWriteIn(folder);
  FolderFiles asSpelt;
  for (const auto& [name, bytes] : needed) {
    if (isTextFile(name))
      checkFileSize(bytes.size(), pathIn(folder, name));
    asSpelt[LessonFolder(folder).find(name).value_or(name)] = bytes;
  }
  const bool moves = !isOrigin(folder);
  writeIntoFolder(folder, asSpelt, {"en.md", "fr.md"});  // the texts must never name a missing file
  if (moves)
    baselines_.clear();
  for (const auto& [name, bytes] : needed)
    baselines_[name] = {bytes, digestOf(bytes)};
  origin_ = QFileInfo(folder).absoluteFilePath();
}

}  // namespace rebond
