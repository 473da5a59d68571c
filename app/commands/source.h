#pragma once

#include "app/commands/command_line.h"

namespace rebond {

/// What a command line points at.
struct Source {
  std::optional<SavedScene>
      saved;  ///< With --set, --data and --fit applied. Absent if the lesson's step has no sound scene.
  QString file;
  std::optional<Lesson> lesson;
  int step = 0;
  std::vector<SavedScene> varied = {};  ///< One for each value of --vary, in their order.
  int then = 0;                         ///< Which of the step's later scenes.

  /// As a figure shows it: the last run of --vary with the others kept, or else `saved`. Throws InputError.
  SavedScene shown() const;
};

/// Throws InputError. The window can show the error of a faulty step or formula in place, so it asks to
/// tolerate one.
Source readSource(const CommandLine& line, bool tolerateFaultyStep = false);

/// A scene file, or a figure that carries its scene.
SavedScene readSceneOrFigure(const QString& path, FormulaFaults faults = FormulaFaults::Refuse);
bool isFigureFile(const QString& path);
/// The folder or the archive itself, or the folder that holds this Markdown file.
std::optional<QString> lessonAt(const QString& path);

}  // namespace rebond
