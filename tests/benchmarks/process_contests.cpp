#include <QDir>
#include <QProcess>

#include "lessons/text/files.h"
#include "tests/benchmarks/contest.h"

namespace rebond {
namespace {

QString scratchFile(const QString& name) {
  return QDir(qEnvironmentVariable("REBOND_HOME")).filePath(name);
}

bool runs(const QString& program, const QStringList& arguments) {
  QProcess process;
  process.start(program, arguments);
  return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

QStringList chartExport(const QString& file) {
  return {"export",
          "--lab",
          "integrators",
          "--view",
          "position",
          "--set",
          "methods=euler,semi-implicit,verlet,midpoint,rk4",
          "-o",
          scratchFile(file)};
}

void repeat(benchmark::State& state, const QString& program, const QStringList& arguments) {
  for ([[maybe_unused]] auto iteration : state) {
    if (!runs(program, arguments))
      return state.SkipWithError("The program failed");
  }
}

void ourChart(benchmark::State& state) {
  repeat(state, REBOND_PROGRAM, chartExport("ours.pdf"));
}

/// Rebond's own script for the same chart. A first, untimed run fills matplotlib's font cache.
void matplotlibChart(benchmark::State& state) {
  static const QString script = [] {
    QString path = scratchFile("chart.py");
    runs(REBOND_PROGRAM, chartExport("chart.py"));
    writeFile(path, "import matplotlib\nmatplotlib.use('pdf')\n" +
                        readFile(path).replace("plt.show()", "plt.savefig(__file__ + '.pdf')"));
    runs(REBOND_PYTHON, {path});
    return path;
  }();
  repeat(state, REBOND_PYTHON, {script});
}

}  // namespace

std::vector<Contest> processContests() {
  return {{"export-chart", 0.3, ourChart, {{"matplotlib", matplotlibChart}}}};
}

}  // namespace rebond
