#pragma once

#include <optional>

namespace rebond {

/// With this first argument, Rebond is the child process that runs a student's JavaScript.
inline constexpr const char* scriptHostOption = "--student-script";

/// If the arguments ask for that, serves until there are no more calls, and ends the process.
void serveScriptIfAsked(int argc, char** argv);

}  // namespace rebond
