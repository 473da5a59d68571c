#pragma once

#include <QTextStream>

#include "app/commands/command_line.h"

namespace rebond {

/// Runs a command without opening the window, and gives its exit status: 0 done, 1 bad input or failed write,
/// 2 wrong usage.
int runCommand(const QStringList& arguments, QTextStream& out, QTextStream& errors);

}  // namespace rebond
