#pragma once

#include <optional>

#include <QCoreApplication>
#include <QStringList>

#include "app/flags.h"
#include "lessons/format/lesson.h"
#include "lessons/text/input_error.h"

namespace rebond {

struct CommandText {
  Q_DECLARE_TR_FUNCTIONS(CommandText)
};

/// A command line that makes no sense, whatever the files hold. It exits with status 2.
class UsageError : public InputError {
 public:
  using InputError::InputError;
};

struct CommandLine : Options {
  Command command = Command::Window;
  QStringList operands;

  bool namesSource() const { return !operands.isEmpty() || has(flag::lab) || has(flag::lesson); }
  bool changesScene() const {
    return has(flag::set) || has(flag::picture) || has(flag::vary) || has(flag::data) || has(flag::fit);
  }
};

/// Takes the arguments that follow the program's name. Throws UsageError.
CommandLine parseCommandLine(const QStringList& arguments);

// These two need no application object and never throw, since they decide how to make one.
bool opensWindow(const QStringList& arguments);
std::optional<Language> languageOption(const QStringList& arguments);

QString helpText();

}  // namespace rebond
