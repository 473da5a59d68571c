#pragma once

#include <QTemporaryDir>

#include "app/coding/confined_process.h"
#include "app/coding/signature.h"

namespace rebond {

/// Why code gave no answer.
struct CodeFault {
  QString text;
  int line = 0;              ///< From 1, or 0 if it is not known.
  bool isOverLimit = false;  ///< Of time or of output, so that trying again is costly.

  QString message() const;
};

/// Throws InputError if the system lacks what runs this language.
void requireToolsFor(CodeLanguage language);

/// A student's source, in a folder of its own with the harness that calls it, and compiled if it must be.
class StudentProgram {
 public:
  /// Throws InputError if the fault is not the student's.
  StudentProgram(Signature signature, CodeLanguage language, const QString& source);

  const Signature& signature() const { return signature_; }
  CodeLanguage language() const { return language_; }
  const ConfinedProcess::Launch& launch() const { return launch_; }
  const std::optional<CodeFault>& compilerFault() const { return compilerFault_; }
  int lineCount() const { return lineCount_; }
  /// Takes the addresses that a crash left out of what was printed, and gives their line, or 0.
  int takeCrashLine(QString& printed) const;

 private:
  void compile();

  Signature signature_;
  CodeLanguage language_;
  int lineCount_;
  QTemporaryDir folder_;
  ConfinedProcess::Launch launch_;
  std::optional<CodeFault> compilerFault_;
};

QString missingFunctionText(const Signature& signature);

}  // namespace rebond
