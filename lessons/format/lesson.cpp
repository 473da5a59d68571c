#include "lessons/format/lesson.h"

#include <QDir>
#include <QRegularExpression>

#include "lessons/format/archive.h"
#include "lessons/format/course.h"
#include "lessons/text/files.h"

namespace rebond {
namespace {

constexpr QLatin1StringView courseFolder(":/course/");

LessonFolder folderOf(const QString& name) {
  QStringList ids;
  for (const CourseEntry& entry : course())
    ids << entry.id;
  if (ids.contains(name.toLower()))
    return LessonFolder(courseFolder + name.toLower());
  if (QFileInfo(name).isDir())
    return LessonFolder(QDir::cleanPath(name));
  for (const auto& [id, lesson] : builtInExercises()) {
    if (id == name.toLower())
      return LessonFolder(":/exercises/" + lesson + '/' + id);
    ids << id;
  }
  if (isArchiveName(name))
    return {name, unpackLesson(readFile(name, limits::archiveBytes), name)};
  throw InputError(CourseText::tr("%1 is neither a built-in lesson nor a folder.").arg(quoted(name)) + ' ' +
                   suggestion(name, ids));
}

}  // namespace

QString textFileOf(Language language) {
  return codeOf(language) + ".md";
}

QString Lesson::key() const {
  return isBuiltIn() ? folder.path().section('/', -1) : QFileInfo(folder.path()).absoluteFilePath();
}

QString Lesson::textPath(Language of) const {
  return folder.pathOf(folder.find(textFileOf(of)).value_or(textFileOf(of)));
}

std::optional<SceneLink> Lesson::sceneLink(int step, int then) const {
  if (then > 0)
    return text().steps.at(step).laterScenes.at(then - 1);
  for (int index = step; index >= 0; --index) {
    const StepText& earlier = text().steps.at(index);
    if (index < step && !earlier.laterScenes.empty())
      return earlier.laterScenes.back();
    if (!earlier.sceneFile.isEmpty())
      return SceneLink{earlier.sceneFile, earlier.sceneLine};
  }
  return std::nullopt;
}

bool isLessonFolder(const QString& folder) {
  return LessonFolder(folder).find("en.md") || LessonFolder(folder).find("fr.md");
}

Lesson openLesson(const QString& name) {
  return readLesson(folderOf(name));
}

LessonOutline outlineOfLesson(const QString& name) {
  const LessonFolder folder = folderOf(name);
  if (!folder.path().startsWith(':')) {
    const Lesson lesson = readLesson(folder);
    return {lesson.text().title, lesson.stepCount()};
  }
  const QString text = folder.readText(textFileOf(currentLanguage()));
  return {text.section('\n', 0, 0).mid(2), static_cast<int>(text.count("\n## "))};
}

SavedScene coverOfLesson(const QString& name, std::span<const LabSpec> labs) {
  const LessonFolder folder = folderOf(name);
  if (!folder.path().startsWith(':')) {
    const Lesson lesson = readLesson(folder);
    return readStepScene(lesson, lesson.stepCount() - 1, labs);
  }
  const QString beforeTheCheck = folder.readText(textFileOf(currentLanguage())).section("\n## ", 0, -2);
  return readSceneFile(folder.pathOf(beforeTheCheck.section("[scene](", -1).section(')', 0, 0)), labs);
}

Lesson readLesson(const LessonFolder& folder) {
  Lesson lesson{folder, {}};
  for (const Language language : allLanguages) {
    if (!folder.find(textFileOf(language)))
      continue;
    const LessonText& text = lesson.texts[language] = parseLessonText(folder.readText(textFileOf(language)));
    if (text.steps.empty())
      throw InputError(
          CourseText::tr("The lesson has no step. Start each step with a line such as “## Title”."),
          lesson.textPath(language), 1);
  }
  if (lesson.texts.empty()) {
    const QString alike =
        folder.fileNames().filter(QRegularExpression(R"((?i)\.(md(\..*)?|markdown)$)")).value(0);
    throw InputError(
        CourseText::tr("This folder holds no lesson: it needs en.md or fr.md.") +
            (alike.isEmpty() ? QString()
                             : ' ' + CourseText::tr("Perhaps %1 should be renamed.").arg(quoted(alike))),
        folder.path());
  }
  return lesson;
}

SavedScene readStepScene(const Lesson& lesson, int step, std::span<const LabSpec> labs,
                         FormulaFaults faults) {
  return readLaterScene(lesson, step, 0, labs, faults);
}

SavedScene readLaterScene(const Lesson& lesson, int step, int then, std::span<const LabSpec> labs,
                          FormulaFaults faults) {
  const std::optional<SceneLink> link = lesson.sceneLink(step, then);
  if (!link)
    throw InputError(CourseText::tr("This step has no scene, and none comes before it."),
                     lesson.textPath(lesson.language()), lesson.text().steps.at(step).line);

  QString name;
  try {
    name = lesson.folder.require(link->file);
  } catch (const InputError& error) {
    throw InputError(error.cause(), lesson.textPath(lesson.language()), link->line);
  }
  SavedScene saved = parseScene(lesson.folder.readText(name), lesson.folder.pathOf(name), labs, faults);
  if (link->line != lesson.text().steps.at(step).sceneLine) {
    saved.goal.clear();
    saved.draw = {};
  }
  return saved;
}

QByteArray packLesson(const Lesson& lesson) {
  FolderFiles files;
  for (const auto& [language, text] : lesson.texts) {
    try {
      for (const QString& name : text.namedFiles() + QStringList{textFileOf(language)})
        files[lesson.folder.require(name)] = lesson.folder.read(name);
    } catch (const InputError& error) {
      throw error.file().isEmpty() ? InputError(error.cause(), lesson.textPath(language)) : error;
    }
  }
  return packFiles(files, lesson.folder.path());
}

}  // namespace rebond
