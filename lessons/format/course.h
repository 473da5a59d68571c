#pragma once

#include <vector>

#include <QStringList>

namespace rebond {

/// A lesson of the built-in course. Numbers are places in the whole course.
struct CourseEntry {
  int number = 0;
  QString id;
  QString part;
  QString summary;  ///< What it teaches.
};
std::vector<CourseEntry> course();

/// A built-in exercise is a lesson of one step, which opens by its id.
struct ExerciseEntry {
  QString id;
  QString lesson;  ///< The one that it goes with.
};
/// In the order of the course.
std::vector<ExerciseEntry> builtInExercises();
QStringList exercisesOfLesson(const QString& lesson);

}  // namespace rebond
