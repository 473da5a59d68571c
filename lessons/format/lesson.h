#pragma once

#include <map>

#include "lessons/format/lesson_text.h"
#include "lessons/scene/scene_file.h"
#include "lessons/text/language.h"

namespace rebond {

/// A lesson folder's texts. Scenes are read when a step opens, so that a faulty one spoils no other.
struct Lesson {
  QString folder;
  std::map<Language, LessonText> texts;  ///< One or both.
  std::map<Language, QString> files;

  /// The current language if the lesson has it, or else the other.
  Language language() const {
    return texts.contains(currentLanguage()) ? currentLanguage() : texts.begin()->first;
  }
  const LessonText& text() const { return texts.at(language()); }
  int stepCount() const { return static_cast<int>(text().steps.size()); }
  bool isBuiltIn() const { return folder.startsWith(':'); }
  /// A built-in lesson's id, or the folder of any other.
  QString key() const;
  /// The step whose scene this one shows: itself, or the last before it that has one.
  std::optional<int> sceneOwner(int step) const;
};

// These throw InputError.

/// Takes a built-in id or a folder.
Lesson openLesson(const QString& idOrFolder);
/// The path of a file that a lesson names. It must lie inside the lesson's folder.
QString lessonFile(const QString& folder, const QString& name);
/// A step that keeps the scene before it gets that scene without its goal.
SavedScene readStepScene(const Lesson& lesson, int step, std::span<const LabSpec> labs);

bool isLessonFolder(const QString& folder);

}  // namespace rebond
