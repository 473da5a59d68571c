#pragma once

#include <QWidget>

#include "lessons/text/language.h"
#include "views/run/task.h"

namespace rebond {

enum class Outcome : std::uint8_t { Done, Failed, Cancelled };

/// Runs some work as a task, in a language of its own if one is given, and returns when it has ended.
/// Meanwhile the window is painted but takes no input, except on a progress bar that can cancel the work.
/// Shows any InputError that it throws.
Outcome withProgress(QWidget* parent, const Task::Work& work, std::optional<Language> language = {});

}  // namespace rebond
