#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <xcb/xcb.h>

#include "tests/benchmarks/contest.h"

// Whole programs, in an X server of the benchmark's own.

namespace rebond {
namespace {

class Desktop {
 public:
  Desktop() {
    server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1920x1080x24"});
    if (!server_.waitForReadyRead())
      qFatal("Xvfb did not start");
    display_ = ':' + server_.readLine().trimmed();
    connection_ = xcb_connect(display_.constData(), nullptr);
    const std::uint32_t mask = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
    xcb_change_window_attributes(connection_, xcb_setup_roots_iterator(xcb_get_setup(connection_)).data->root,
                                 XCB_CW_EVENT_MASK, &mask);
    xcb_flush(connection_);
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() {
    xcb_disconnect(connection_);
    server_.terminate();
    server_.waitForFinished();
  }

  /// Starts a program, and gives the milliseconds until its window is mapped.
  double launch(QProcess& process, const QString& program, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", display_);
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    process.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    while (clock.elapsed() < 30'000) {
      const std::unique_ptr<xcb_generic_event_t, void (*)(void*)> event(xcb_poll_for_event(connection_),
                                                                        std::free);
      if (!event)
        QThread::usleep(500);
      else if (event->response_type == XCB_MAP_NOTIFY)
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
    qFatal("%s showed no window", qPrintable(program));
  }

 private:
  QProcess server_;
  QByteArray display_;
  xcb_connection_t* connection_;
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
  return {medianOf(times[0]), medianOf(times[1]), "ms"};
}

Reading memory() {
  const Desktop desktop;
  Reading reading{0, 0, "MiB"};
  const auto residentAtRest = [&](const QString& program, const QStringList& arguments) {
    QProcess process;
    desktop.launch(process, program, arguments);
    QThread::sleep(4);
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
  residentAtRest(REBOND_PROGRAM, lesson);  // fills the cache of formulas
  reading.ours = residentAtRest(REBOND_PROGRAM, lesson);
  reading.peer = residentAtRest("step", {});
  return reading;
}

}  // namespace

std::vector<Contest> desktopContests() {
  return {{.name = "startup", .target = 0.5, .peerName = "KDE Step", .read = startup},
          {.name = "memory", .target = 1, .peerName = "KDE Step", .read = memory}};
}

}  // namespace rebond
