#pragma once

#include <QWidget>

#include "lessons/text/language.h"
#include "views/run/task.h"

namespace rebond {

enum class Outcome : std::uint8_t { Done, Failed, Cancelled };

/// Returns when a task has ended. Meanwhile the window is painted but takes no input, except on a progress
/// bar that can stop the task.
void awaitTask(QWidget* parent, Task& task);

/// Runs some work as a task, in a language of its own if one is given, and awaits it. Shows any InputError
/// that it throws.
Outcome withProgress(QWidget* parent, const Task::Work& work, std::optional<Language> language = {});

}  // namespace rebond
