#include <numeric>
#include <span>

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include "tests/benchmarks/contest.h"

// Whole programs, in an X server of the benchmark's own.

namespace rebond {
namespace {

class Desktop {
 public:
  Desktop() : screen_(folder_.filePath("Xvfb_screen0")) {
    server_.start("Xvfb",
                  {"-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset", "-fbdir", folder_.path()});
    if (!server_.waitForReadyRead() || !screen_.open(QIODevice::ReadOnly))
      qFatal("Xvfb did not start");
    display_ = ':' + server_.readLine().trimmed();
    pixels_ = {reinterpret_cast<const std::uint32_t*>(screen_.map(0, screen_.size())),
               static_cast<std::size_t>(screen_.size()) / 4};
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() {
    server_.terminate();
    server_.waitForFinished();
  }

  /// Starts a program, and gives the milliseconds until the screen first looks as it then stays for a second.
  double launch(QProcess& process, const QString& program, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", display_);
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    process.setProcessEnvironment(environment);
    QThread::msleep(200);  // for the last window to go
    std::vector<std::pair<double, Glimpse>> changes{{0, glimpse()}};
    QElapsedTimer clock;
    const auto now = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
    clock.start();
    process.start(program, arguments);
    while (changes.size() < 2 || now() < changes.back().first + 1'000) {
      if (now() > 30'000)
        qFatal("%s showed no steady window", qPrintable(program));
      QThread::usleep(1'000);
      if (Glimpse seen = glimpse(); !looksLike(seen, changes.back().second))
        changes.emplace_back(now(), std::move(seen));
    }
    return std::ranges::find_if(
               changes, [&](const auto& change) { return looksLike(change.second, changes.back().second); })
        ->first;
  }

 private:
  using Glimpse = std::vector<std::uint32_t>;

  /// One pixel in 101, so that watching takes little from the program.
  Glimpse glimpse() const {
    Glimpse seen(pixels_.size() / 101);
    for (std::size_t i = 0; i < seen.size(); ++i)
      seen[i] = pixels_[101 * i];
    return seen;
  }
  /// But for a blinking cursor.
  static bool looksLike(const Glimpse& a, const Glimpse& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(), std::not_equal_to()) <= 4;
  }

  QTemporaryDir folder_;
  QProcess server_;
  QFile screen_;
  QByteArray display_;
  std::span<const std::uint32_t> pixels_;
};

void stop(QProcess& process) {
  process.kill();
  process.waitForFinished();
}

/// The first number after a word, in one of the files that Linux keeps on a process.
double statusOf(const QProcess& process, const QString& file, const QString& word) {
  QFile status(QString("/proc/%1/%2").arg(process.processId()).arg(file));
  status.open(QIODevice::ReadOnly);
  return QRegularExpression(word + R"(\s*(\d+))").match(status.readAll()).captured(1).toDouble();
}

Reading startup() {
  const Desktop desktop;
  std::array<std::vector<double>, 2> times;
  for (int round = 0; round < 2 * 9; ++round) {
    QProcess process;
    times.at(round % 2).push_back(desktop.launch(process, round % 2 == 0 ? REBOND_PROGRAM : "step", {}));
    stop(process);
  }
  return {medianOf(times[0]), medianOf(times[1]), "ms", "KDE Step"};
}

Reading memory() {
  const Desktop desktop;
  Reading reading{0, 0, "MiB", "KDE Step"};
  const auto residentAtRest = [&](const QString& program, const QStringList& arguments) {
    QProcess process;
    desktop.launch(process, program, arguments);
    QThread::sleep(3);
    const double resident = statusOf(process, "status", "VmRSS:") / 1024;
    const double wakings = statusOf(process, "status", "\nvoluntary_ctxt_switches:");
    QThread::sleep(3);
    if (program == REBOND_PROGRAM)
      reading.details["wakings_in_3_s_paused"] =
          statusOf(process, "status", "\nvoluntary_ctxt_switches:") - wakings;
    stop(process);
    return resident;
  };
  const QStringList lesson{"--lesson", "euler", "--step", "4"};

  reading.ours = residentAtRest(REBOND_PROGRAM, lesson);
  reading.peer = residentAtRest("step", {});
  return reading;
}

}  // namespace

std::vector<Contest> desktopContests() {
  return {{.name = "startup", .target = 0.5, .read = startup},
          {.name = "memory", .target = 1, .read = memory}};
}

}  // namespace rebond
