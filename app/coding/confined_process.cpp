#include "app/coding/confined_process.h"

#include <csignal>

#include <QFileInfo>
#include <QStandardPaths>

#include <sys/prctl.h>
#include <unistd.h>

#include "app/coding/signature.h"

namespace rebond {

namespace {

constexpr qsizetype mostKeptBytes = 4'000;
constexpr qint64 floodBytes = 8'000'000;

QStringList sandboxCommand() {
  QStringList command{QStandardPaths::findExecutable("bwrap"),
                      "--unshare-all",
                      "--die-with-parent",
                      "--cap-drop",
                      "ALL",
                      "--dev",
                      "/dev",
                      "--size",
                      "64000000",
                      "--tmpfs",
                      "/tmp"};
  for (const char* path : {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"})
    command << "--ro-bind-try" << path << path;
  return command;
}

QStringList limitsCommand(bool isCompiler) {
  QStringList command{"prlimit", "--cpu=60", "--core=0", "--fsize=64000000"};
#ifndef __SANITIZE_ADDRESS__  // which reserves terabytes
  command << (isCompiler ? "--as=2000000000" : "--as=1000000000");
#endif
  return command + QStringList(isCompiler ? 0 : 1, "--nproc=0");
}

}  // namespace

bool hasSandbox() {
  static const bool works = [] {
    QProcess trial;
    QStringList command = sandboxCommand() << "/bin/true";
    const QString program = command.takeFirst();
    if (program.isEmpty())
      return false;
    trial.start(program, command);
    return trial.waitForFinished() && trial.exitStatus() == QProcess::NormalExit && trial.exitCode() == 0;
  }();
  return works;
}

QString sandboxWarning() {
  return hasSandbox()
             ? QString()
             : CodeText::tr(
                   "There is no sandbox here, since bubblewrap is missing or does not work. Python and C++ code can reach your files and the network: run only code that you trust.");
}

ConfinedProcess::ConfinedProcess(const Launch& launch) {
  QStringList command;
  if (hasSandbox()) {
    command = sandboxCommand();
    for (const QString& path : launch.lent)
      command << "--ro-bind-try" << path << path;
    command << (launch.isCompiler ? "--bind" : "--ro-bind") << launch.folder << launch.folder << "--chdir"
            << launch.folder << "--remount-ro" << "/dev" << "--remount-ro" << "/";
  }
  command << "/bin/sh" << "-c" << R"(exec "$@" 3<&0 4>&1 </dev/null >&2)" << "sh"
          << limitsCommand(launch.isCompiler) << launch.command;

  QProcessEnvironment bare;
  bare.insert("PATH", "/usr/bin:/bin");
  bare.insert("LC_ALL", "C.UTF-8");
  bare.insert("HOME", hasSandbox() ? "/tmp" : launch.folder);
  bare.insert("OPENBLAS_NUM_THREADS", "1");  // NumPy could start no other
  setProcessEnvironment(bare);
  setWorkingDirectory(launch.folder);
  setChildProcessModifier([] {
    setsid();  // a group that can be killed as one, with no terminal
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  });
  // A wait for an answer does not end while output keeps coming, so a flood is stopped from within it.
  connect(this, &QProcess::readyReadStandardError, this, &ConfinedProcess::gatherPrinted);
  connect(this, &QProcess::readyReadStandardOutput, this, &ConfinedProcess::gatherPrinted);
  start(command.first(), command.mid(1));
  waitForStarted();
  group_ = processId();
}

ConfinedProcess::~ConfinedProcess() {
  disconnect();
  stop();
  waitForFinished();
}

void ConfinedProcess::stop() {
  if (group_ > 0)
    ::kill(static_cast<pid_t>(-std::exchange(group_, 0)), SIGKILL);
}

void ConfinedProcess::gatherPrinted() {
  const QByteArray more = readAllStandardError();
  printedBytes_ += more.size();
  printed_ += more;
  if (printed_.size() > mostKeptBytes)
    printed_ = printed_.first(mostKeptBytes / 2) + "\n[…]\n" + printed_.last(mostKeptBytes / 2 - 10);
  hasFlooded_ = printedBytes_ + bytesAvailable() > floodBytes;
  if (hasFlooded_)
    stop();
}

QString ConfinedProcess::takePrinted() {
  return QString::fromUtf8(std::exchange(printed_, {}));
}

bool ConfinedProcess::hasCrashed() const {
  constexpr int firstSignalStatus = 129;  // as bubblewrap reports one
  return exitStatus() == QProcess::CrashExit ||
         (hasSandbox() && exitCode() >= firstSignalStatus && exitCode() < firstSignalStatus + NSIG);
}

}  // namespace rebond
