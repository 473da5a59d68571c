#pragma once

#include <QTextStream>

#include "app/commands/command_line.h"
#include "lessons/format/code_listing.h"

namespace rebond {

// These throw InputError.

/// The one that an option names, or else the current one.
CodeLanguage codeLanguageOption(const Options& options, const Flag& option);
void taskCommand(const CommandLine& line, QTextStream& out);
/// Gives the exit status.
int gradeCommand(const CommandLine& line, QTextStream& out, QTextStream& errors);

}  // namespace rebond
