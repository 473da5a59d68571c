#pragma once

#include <map>

#include "lessons/format/lesson_folder.h"
#include "lessons/format/lesson_text.h"
#include "lessons/scene/scene_file.h"
#include "lessons/text/language.h"

namespace rebond {

/// A lesson's texts. Scenes are read when a step opens, so that a faulty one spoils no other.
struct Lesson {
  LessonFolder folder;
  std::map<Language, LessonText> texts;  ///< One or both.

  /// The current language if the lesson has it, or else the other.
  Language language() const {
    return texts.contains(currentLanguage()) ? currentLanguage() : texts.begin()->first;
  }
  const LessonText& text() const { return texts.at(language()); }
  int stepCount() const { return static_cast<int>(text().steps.size()); }
  bool isBuiltIn() const { return folder.path().startsWith(':'); }
  /// A built-in lesson's id, or the folder or archive of any other.
  QString key() const;
  /// For messages.
  QString textPath(Language of) const;
  /// A step's opening scene, or its `then`-th later one. A step with none keeps the last one before it.
  std::optional<SceneLink> sceneLink(int step, int then = 0) const;
};

/// en.md or fr.md.
QString textFileOf(Language language);
bool isLessonFolder(const QString& folder);

// These throw InputError.

/// Takes a built-in id, a folder or an archive.
Lesson openLesson(const QString& name);

struct LessonOutline {
  QString title;
  int stepCount = 0;
};
/// In the current language. The course is known to be sound, so its lessons are not parsed for this.
LessonOutline outlineOfLesson(const QString& name);
/// The scene of the last step or, in the course, of the one that sums up. That is found without parsing, too.
SavedScene coverOfLesson(const QString& name, std::span<const LabSpec> labs);
Lesson readLesson(const LessonFolder& folder);
/// A step that keeps the scene before it gets that scene without its goal.
SavedScene readStepScene(const Lesson& lesson, int step, std::span<const LabSpec> labs,
                         FormulaFaults faults = FormulaFaults::Refuse);
/// The `then`-th of a step's later scenes, or its opening one for 0. Only that one has a goal or a draw.
SavedScene readLaterScene(const Lesson& lesson, int step, int then, std::span<const LabSpec> labs,
                          FormulaFaults faults = FormulaFaults::Refuse);
/// Its texts and the files that they name, as one file. Whatever else lies in its folder stays private.
QByteArray packLesson(const Lesson& lesson);

}  // namespace rebond
