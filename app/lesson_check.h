#pragma once

#include <vector>

#include "lessons/text/input_error.h"
#include "views/run/task.h"

namespace rebond {

/// Every fault of a lesson, each with its file and line. Takes a built-in id or a folder.
std::vector<InputError> checkLesson(const QString& idOrFolder, const Progress& progress = ignoreProgress);

}  // namespace rebond
