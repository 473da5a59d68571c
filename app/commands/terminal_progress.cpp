#include "app/commands/terminal_progress.h"

#include <QCoreApplication>

#include "lessons/text/numbers.h"

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace rebond {

TerminalProgress::~TerminalProgress() {
  if (shownLength_ > 0)
    QTextStream(stderr) << '\r' << QString(shownLength_, ' ') << '\r';
}

Progress TerminalProgress::teller() {
  if (isatty(fileno(stderr)) == 0)
    return ignoreProgress;
  return [this](double fraction) {
    if (!sinceShown_.hasExpired(400))
      return;
    sinceShown_.start();
    const QString line =
        QCoreApplication::translate("CommandText", "Working… %1 (Ctrl+C stops)").arg(percentText(fraction));
    shownLength_ = std::max(shownLength_, line.size());
    QTextStream(stderr) << '\r' << line.leftJustified(shownLength_);
  };
}

}  // namespace rebond
