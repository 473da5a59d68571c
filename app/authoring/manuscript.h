#pragma once

#include "lessons/format/lesson.h"

namespace rebond {

/// All that a lesson's author has written, and where they stand in it. Both languages have the same steps.
/// Copies share their bytes, so the undo history is a list of these.
struct Manuscript {
  std::map<Language, LessonSource> texts{{Language::French, {}}, {Language::English, {}}};
  FolderFiles files;  ///< Scenes and pictures, also those that no step names any more.
  int step = 0;
  Language language = currentLanguage();

  LessonSource& text() { return texts.at(language); }
  const LessonSource& text() const { return texts.at(language); }
  const StepSource& stepSource() const { return text().steps.at(step); }
  int stepCount() const { return static_cast<int>(text().steps.size()); }
  bool isWritten(Language in) const;

  /// Takes a lesson's texts. A language with fewer steps gets blank ones.
  void adoptTexts(const Lesson& lesson);

  // These act on the current step. `freeName` is used if a new file is needed.
  void setScene(const QByteArray& json, const QString& freeName);
  /// `then` counts from 1.
  void setLaterScene(int then, const QByteArray& json, const QString& freeName);
  /// At the end of the step's text, in each language that is written. Gives its number.
  int addLaterScene(const QByteArray& json, const QString& freeName);
  /// A copy of a step of another lesson comes after it, and becomes current. `freeName` names each of its
  /// files, given the extension. Throws InputError.
  void addCopyOf(const Lesson& lesson, int index, const std::function<QString(const QString&)>& freeName);
  void keepSceneBefore();
  /// The new step comes after it, and becomes current.
  void addStep();
  void removeStep();
  void moveStep(int to);
};

}  // namespace rebond
