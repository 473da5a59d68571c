#pragma once

#include <vector>

#include "lessons/format/lesson.h"
#include "lessons/text/input_error.h"
#include "views/run/task.h"

namespace rebond {

/// Each with its file and line.
struct LessonReport {
  std::vector<InputError> faults;
  std::vector<InputError> advice = {};  ///< The lesson works, and would teach better otherwise.
};

LessonReport checkLesson(const Lesson& lesson, const Progress& progress = ignoreProgress);
/// Takes a built-in id, a folder or an archive.
LessonReport checkLesson(const QString& name, const Progress& progress = ignoreProgress);

}  // namespace rebond
