#include "app/coding/confined_process.h"

#include <array>
#include <csignal>

#include <QFileInfo>
#include <QStandardPaths>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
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

QStringList limitsCommand(ConfinedProcess::Launch::Kind kind) {
  const std::array<QStringList, 3> byKind{{{"--as=1000000000", "--nproc=0"}, {"--as=2000000000"}, {}}};
  return QStringList{"prlimit", "--cpu=60", "--core=0", "--fsize=64000000"} +
         byKind.at(static_cast<std::size_t>(kind));
}

/// From now on, no descendant can leave the process group, and so outlive it.
void forbidLeavingTheGroup() {
  std::array<sock_filter, 5> rules{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setsid, 2, 0),
                                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setpgid, 1, 0),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)}};
  const sock_fprog filter{rules.size(), rules.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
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
    command << (launch.kind == Launch::Kind::Compiler ? "--bind" : "--ro-bind") << launch.folder
            << launch.folder << "--chdir" << launch.folder << "--remount-ro" << "/dev" << "--remount-ro"
            << "/";
  }
  command << "/bin/sh" << "-c" << R"(exec "$@" 3<&0 4>&1 </dev/null >&2)" << "sh"
          << limitsCommand(launch.kind) << launch.command;

  QProcessEnvironment bare;
  bare.insert("PATH", "/usr/bin:/bin");
  bare.insert("LC_ALL", "C.UTF-8");
  bare.insert("HOME", hasSandbox() ? "/tmp" : launch.folder);
  bare.insert("OPENBLAS_NUM_THREADS", "1");  // NumPy could start no other
  bare.insert("JSC_useJIT", "0");            // a smaller engine, which starts sooner
  setProcessEnvironment(bare);
  setWorkingDirectory(launch.folder);
  setChildProcessModifier([isBare = !hasSandbox()] {
    setsid();  // a group that can be killed as one, with no terminal
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (isBare)
      forbidLeavingTheGroup();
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
