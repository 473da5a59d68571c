#include <algorithm>
#include <cmath>
#include <map>

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <unistd.h>

#include "lessons/text/language.h"
#include "tests/benchmarks/contest.h"

namespace rebond {
namespace {

constexpr int rounds = 9;

/// Keeps the seconds of one iteration, for each round of each benchmark.
class Collector : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.error_occurred)
        qFatal("%s: %s", run.run_name.function_name.c_str(), run.error_message.c_str());
      seconds_[run.run_name.function_name].push_back(run.real_accumulated_time /
                                                     static_cast<double>(run.iterations));
    }
  }
  double median(const std::string& name) const { return medianOf(seconds_.at(name)); }

 private:
  std::map<std::string, std::vector<double>> seconds_;
};

Reading timed(const Contest& contest) {
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("ours", contest.ours)->MinTime(0.2)->UseRealTime();
  for (const auto& [name, runner] : contest.peers)
    benchmark::RegisterBenchmark(name.c_str(), runner)->MinTime(0.2)->UseRealTime();
  Collector collector;
  for (int round = 0; round < rounds; ++round)  // in turns, so that a busy moment weighs on both
    benchmark::RunSpecifiedBenchmarks(&collector);
  const bool hasPeer = !contest.peers.empty();
  const double scale = (hasPeer ? 1e9 : 1e3) / contest.operations;
  Reading reading{scale * collector.median("ours"), hasPeer ? HUGE_VAL : scale / 60, hasPeer ? "ns" : "ms"};
  if (contest.details)
    reading.details = contest.details();
  for (const auto& [name, runner] : contest.peers) {
    const double time = scale * collector.median(name);
    if (time < reading.peer)
      std::tie(reading.peer, reading.peerName) = std::pair(time, name);
    if (contest.peers.size() > 1)
      reading.details[name] = time;
  }
  return reading;
}

QJsonObject measure(const Contest& contest) {
  const Reading reading = contest.read ? contest.read() : timed(contest);
  QJsonObject result{{"name", contest.name.c_str()}, {"ours", reading.ours},
                     {"peer", reading.peer},         {"peer_name", reading.peerName.c_str()},
                     {"unit", reading.unit.c_str()}, {"ratio", reading.ours / reading.peer},
                     {"target", contest.target}};
  QJsonObject details;
  for (const auto& [name, value] : reading.details)
    details[name.c_str()] = value;
  if (!details.isEmpty())
    result["details"] = details;
  return result;
}

}  // namespace
}  // namespace rebond

int main(int argc, char** argv) {
  const QTemporaryDir home;
  for (const char* variable :
       {"REBOND_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
    qputenv(variable, home.path().toLocal8Bit());
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
    qputenv("QT_QPA_PLATFORM", "offscreen");
  qInstallMessageHandler(
      [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
        if (!message.startsWith("This plugin does not support"))
          QTextStream(stderr) << message << Qt::endl;
      });
  const QApplication application(argc, argv);
  rebond::setLanguage(rebond::Language::English);
  QCommandLineParser parser;
  parser.addHelpOption();
  parser.addOptions({{"json", "Print a JSON list."}, {"filter", "Run this benchmark only.", "NAME"}});
  parser.process(application);

  std::vector<rebond::Contest> contests = rebond::modelContests();
  for (const auto more : {rebond::broadPhaseContests, rebond::pileContests, rebond::timelineContests,
                          rebond::windowContests, rebond::processContests, rebond::desktopContests})
    std::ranges::copy(more(), std::back_inserter(contests));
  QJsonArray results;
  // Debian's Chipmunk greets on standard output, so the results take a copy of it, and the rest goes to
  // errors.
  QFile resultsFile;
  resultsFile.open(dup(STDOUT_FILENO), QIODevice::WriteOnly);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  QTextStream out(&resultsFile);
  for (const rebond::Contest& contest : contests) {
    if (parser.isSet("filter") && parser.value("filter").toStdString() != contest.name)
      continue;
    const QJsonObject result = rebond::measure(contest);
    results << result;
    if (!parser.isSet("json")) {
      out << QString::asprintf("%-21s ratio %.3f (target %.2f)   ours %.2f %s, %s %.2f", contest.name.c_str(),
                               result["ratio"].toDouble(), contest.target, result["ours"].toDouble(),
                               qPrintable(result["unit"].toString()),
                               qPrintable(result["peer_name"].toString()), result["peer"].toDouble())
          << Qt::endl;
      const QJsonObject details = result["details"].toObject();
      for (const QString& name : details.keys())
        out << QString::asprintf("%22s%s %.2f", "", qPrintable(name), details[name].toDouble()) << Qt::endl;
    }
  }
  if (results.isEmpty()) {
    QTextStream(stderr) << "No benchmark has that name.\n";
    return 2;
  }
  if (parser.isSet("json"))
    out << QJsonDocument(results).toJson();
  return 0;
}
