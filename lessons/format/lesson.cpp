#include "lessons/format/lesson.h"

#include <QCoreApplication>
#include <QDir>

#include "lessons/format/course.h"
#include "lessons/text/files.h"
#include "lessons/text/input_error.h"

namespace rebond {
namespace {

struct CourseText {
  Q_DECLARE_TR_FUNCTIONS(CourseText)
};

constexpr QLatin1StringView courseFolder(":/course/");

/// Letter case is ignored, as on the systems where many lessons are written.
std::optional<QString> findFile(const QString& folder, const QString& relativePath) {
  QString path = folder;
  for (const QString& name : relativePath.split('/')) {
    const QStringList entries = QDir(path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    const auto alike = std::ranges::find_if(entries, [&](const QString& entry) {
      return entry.normalized(QString::NormalizationForm_C)
                 .compare(name.normalized(QString::NormalizationForm_C), Qt::CaseInsensitive) == 0;
    });
    if (alike == entries.end())
      return std::nullopt;
    path += '/' + (entries.contains(name) ? name : *alike);
  }
  return path;
}

QString folderOf(const QString& idOrFolder) {
  QStringList ids;
  for (const CourseEntry& entry : course())
    ids << entry.id;
  if (ids.contains(idOrFolder.toLower()))
    return courseFolder + idOrFolder.toLower();
  if (!QFileInfo(idOrFolder).isDir())
    throw InputError(CourseText::tr("%1 is neither a built-in lesson nor a folder.").arg(quoted(idOrFolder)) +
                     ' ' + suggestion(idOrFolder, ids));
  return QDir::cleanPath(idOrFolder);
}

}  // namespace

QString Lesson::key() const {
  return isBuiltIn() ? folder.mid(courseFolder.size()) : QFileInfo(folder).absoluteFilePath();
}

std::optional<int> Lesson::sceneOwner(int step) const {
  while (step >= 0 && text().steps.at(step).sceneFile.isEmpty())
    --step;
  return step < 0 ? std::nullopt : std::optional(step);
}

bool isLessonFolder(const QString& folder) {
  return findFile(folder, "en.md") || findFile(folder, "fr.md");
}

Lesson openLesson(const QString& idOrFolder) {
  Lesson lesson{folderOf(idOrFolder), {}, {}};
  for (const Language language : allLanguages) {
    const QString name = codeOf(language) + ".md";
    if (!findFile(lesson.folder, name))
      continue;
    const QString& file = lesson.files[language] = lessonFile(lesson.folder, name);
    const LessonText& text = lesson.texts[language] = parseLessonText(readTextFile(file));
    if (text.steps.empty())
      throw InputError(
          CourseText::tr("The lesson has no step. Start each step with a line such as “## Title”."), file, 1);
  }
  if (lesson.texts.empty()) {
    const QString alike =
        QDir(lesson.folder).entryList({"*.md", "*.md.*", "*.markdown"}, QDir::Files).value(0);
    throw InputError(
        CourseText::tr("This folder holds no lesson: it needs en.md or fr.md.") +
            (alike.isEmpty() ? QString()
                             : ' ' + CourseText::tr("Perhaps %1 should be renamed.").arg(quoted(alike))),
        idOrFolder);
  }
  return lesson;
}

QString lessonFile(const QString& folder, const QString& name) {
  const QString relative = QDir::cleanPath(QString(name).replace('\\', '/'));
  const auto refuse = [&] {
    return InputError(
        CourseText::tr("%1 lies outside the lesson's folder. Copy it into the folder.").arg(quoted(name)));
  };
  if (relative.contains(':') || relative.startsWith('/') || relative.startsWith("../"))
    throw refuse();
  const std::optional<QString> path = findFile(folder, relative);
  if (!path) {
    const QStringList alike = QDir(folder).entryList({"*." + QFileInfo(relative).suffix()}, QDir::Files);
    throw InputError((CourseText::tr("The lesson's folder has no file %1.").arg(quoted(name)) + ' ' +
                      suggestion(relative, alike))
                         .trimmed());
  }
  if (!QFileInfo(*path).canonicalFilePath().startsWith(QFileInfo(folder).canonicalFilePath() + '/'))
    throw refuse();
  return *path;
}

SavedScene readStepScene(const Lesson& lesson, int step, std::span<const LabSpec> labs) {
  const QString& file = lesson.files.at(lesson.language());
  const std::optional<int> owner = lesson.sceneOwner(step);
  if (!owner)
    throw InputError(CourseText::tr("This step has no scene, and none comes before it."), file,
                     lesson.text().steps.at(step).line);
  const StepText& text = lesson.text().steps.at(*owner);
  QString path;
  try {
    path = lessonFile(lesson.folder, text.sceneFile);
  } catch (const InputError& error) {
    throw InputError(error.cause(), file, text.sceneLine);
  }
  SavedScene saved = readSceneFile(path, labs);
  if (*owner != step)
    saved.goal.clear();
  return saved;
}

}  // namespace rebond
