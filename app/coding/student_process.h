#pragma once

#include <memory>

#include <QDeadlineTimer>

#include "app/coding/student_program.h"

namespace rebond {

/// What came of one call.
struct Reply {
  Numbers answer = {};
  std::optional<CodeFault> fault = {};
  QString printed = {};
};

/// Calls a student's function in a child process, which it starts again after a crash. Only the arguments go
/// there. It waits, with a pulse, on the thread that made it.
class StudentProcess {
 public:
  explicit StudentProcess(const StudentProgram& program) : program_(program) {}

  CodeLanguage language() const { return program_.language(); }
  /// Runs the file's top level, unless that has been done.
  Reply load();
  /// `force` stands for the one in the arguments, if it is given.
  Reply call(const Case& arguments, const ForceLaw& force = {});

 private:
  Reply listen(int seconds, const ForceLaw& force);
  Reply read(const QByteArray& line) const;
  Reply lost(int seconds);

  const StudentProgram& program_;
  std::unique_ptr<ConfinedProcess> child_;
  QDeadlineTimer allTime_{std::chrono::seconds(20)};
};

}  // namespace rebond
