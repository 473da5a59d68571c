#pragma once

#include <vector>

#include <QString>

namespace rebond {

/// A step as it is typed.
struct StepSource {
  QString title;
  QString sceneFile;  ///< Empty if the step keeps the scene before it.
  QString body;

  bool operator==(const StepSource&) const = default;
};

/// One language's file, cut into the parts that the editor shows.
struct LessonSource {
  QString title;
  QString introduction;
  std::vector<StepSource> steps;

  bool operator==(const LessonSource&) const = default;
};

/// Whatever was typed, it reads back with the same steps.
QString toMarkdown(const LessonSource& source);

/// Without the ordinary spaces at its ends. Qt's own functions would take no-break ones too.
QString withoutEndSpaces(const QString& text);
/// Without blank lines at its ends. The first line keeps its indentation.
QString withoutEndLines(const QString& text);

}  // namespace rebond
