#pragma once

#include <vector>

#include "lessons/format/lesson.h"
#include "lessons/text/input_error.h"
#include "views/run/task.h"

namespace rebond {

/// Every fault of a lesson, each with its file and line.
std::vector<InputError> checkLesson(const Lesson& lesson, const Progress& progress = ignoreProgress);
/// Takes a built-in id, a folder or an archive.
std::vector<InputError> checkLesson(const QString& name, const Progress& progress = ignoreProgress);

}  // namespace rebond
