#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

#include "lessons/format/course.h"
#include "lessons/text/files.h"
#include "model/core/interval.h"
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

/// Of one whole command, which must write this file.
double secondsToWrite(const QString& file, const QStringList& arguments) {
  QElapsedTimer clock;
  QFile::remove(scratchFile(file));
  clock.start();
  runs(REBOND_PROGRAM, arguments + QStringList{"-o", scratchFile(file)});
  return QFile::exists(scratchFile(file)) ? static_cast<double>(clock.elapsed()) / 1000 : notANumber;
}

Reading papers() {
  Reading reading{0, 10, "s", "10 s"};
  for (const auto& [id, lesson] : builtInExercises()) {
    for (const QString format : {"pdf", "xml"}) {
      const double seconds =
          secondsToWrite("paper." + format, {"exercises", id, "--variants", "200", "--answers"});
      reading.ours = seconds < reading.ours ? reading.ours : seconds;
    }
  }
  return reading;
}

/// A third are right, one never ends, and the others make mistakes.
Reading grading() {
  const QByteArray right = readFile(":/tasks/sat/solution.py");
  const std::array sources{right, QByteArray(right).replace("normals(a) + normals(b)", "normals(a)"),
                           QByteArray(right).replace("else -back", "else back")};
  QStringList command{"grade", "sat"};
  for (std::size_t i = 0; i < 60; ++i) {
    command << scratchFile(QString("student%1.py").arg(i));
    writeFile(command.last(),
              i == 0 ? "def collide(a, b):\n  while True: pass" : sources.at(i % sources.size()));
  }
  return {secondsToWrite("feedback.html", command), 30, "s", "30 s"};
}

}  // namespace

std::vector<Contest> processContests() {
  return {{"export-chart", 0.3, ourChart, {{"matplotlib", matplotlibChart}}},
          {.name = "variants-200", .read = papers},
          {.name = "grade-60", .read = grading}};
}

}  // namespace rebond
