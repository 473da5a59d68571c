#pragma once

#include <QElapsedTimer>
#include <QTextStream>

#include "views/run/task.h"

namespace rebond {

/// Shows how far a slow command has got, if its errors go to a terminal. A script sees nothing of it.
class TerminalProgress {
 public:
  TerminalProgress() { sinceShown_.start(); }
  TerminalProgress(const TerminalProgress&) = delete;
  TerminalProgress& operator=(const TerminalProgress&) = delete;
  /// Wipes its line.
  ~TerminalProgress();

  Progress teller();

 private:
  QElapsedTimer sinceShown_;
  qsizetype shownLength_ = 0;
};

}  // namespace rebond
