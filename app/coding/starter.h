#pragma once

#include "app/coding/code_task.h"

namespace rebond {

/// A file to start from: the function with a placeholder for its body, and an example that runs it.
QString starterOf(const CodeTask& task, CodeLanguage language);
/// Writes that and the statement in a folder, and gives the starter's path. Throws InputError, and never
/// writes over a student's work.
QString writeTaskFolder(const CodeTask& task, CodeLanguage language, const QString& folder);

}  // namespace rebond
