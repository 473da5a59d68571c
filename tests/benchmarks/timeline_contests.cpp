#include <QElapsedTimer>

#include "model/core/random.h"
#include "tests/benchmarks/contest.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"
#include "views/run/fit.h"

namespace rebond {
namespace {

/// Each jump is backwards, to the tick just before a copy, which takes the longest replay.
void seeks(benchmark::State& state) {
  static Timeline timeline =
      playThrough(findLab(labSpecs(), "particles").defaultScene({{"duration", 600.0}}));
  Tick tick = timeline.length();
  for ([[maybe_unused]] auto iteration : state) {
    tick = tick > 2'048 ? (tick / 1'024 - 1) * 1'024 + 1'023 : timeline.length() - 1;
    Frame frame = timeline.frameAt({tick, 0});
    benchmark::DoNotOptimize(frame);
  }
  if (timeline.recorded() != 36'000 || timeline.bytes() > Timeline::mostBytes)
    state.SkipWithError("The run is not of ten minutes within the memory cap");
}

template <int Sequencing>
void longRuns(benchmark::State& state) {
  const Scene scene =
      findLab(labSpecs(), "integrators")
          .defaultScene({{"methods", Choices{"euler", "semi-implicit", "verlet", "midpoint", "rk4"}},
                         {"h", 1e-4},
                         {"duration", 1e-4 * Sequencing}});
  for ([[maybe_unused]] auto iteration : state) {
    Frame frame = playThrough(scene).frameAt(finalMoment);
    benchmark::DoNotOptimize(frame);
  }
}

/// The slowest tick in ten seconds of any preset, or of the default scene. Each tick is the median of five
/// plays.
Reading sandboxTicks() {
  const LabSpec& spec = findLab(labSpecs(), "sandbox");
  std::map<std::string, Scene> scenes{{"default", spec.defaultScene()}};
  for (const Option& preset : spec.presets)
    scenes[preset.id] = spec.presetScene(preset);
  Reading reading{0, 1000.0 / 60, "ms"};
  for (const auto& [name, scene] : scenes) {
    std::vector<std::vector<double>> ticks(600);
    for (int play = 0; play < 5; ++play) {
      const std::unique_ptr<Lab> lab = startLab(scene);
      for (std::vector<double>& times : ticks) {
        QElapsedTimer clock;
        clock.start();
        lab->advance();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
      }
    }
    for (const std::vector<double>& times : ticks)
      reading.details[name] = std::max(reading.details[name], medianOf(times));
    reading.ours = std::max(reading.ours, reading.details[name]);
  }
  return reading;
}

/// The slower of two fits of four parameters to 5,000 noisy points, each from the lab's own start.
Reading fits() {
  Channel measured;
  Random random(1);
  for (int i = 0; i < 5'000; ++i) {
    const double t = i / 500.0;
    measured.points.push_back(
        {t, 0.3 * std::exp(-0.1 * t) * std::cos(7 * t + 1) + random.between(-0.01, 0.01)});
  }
  const LabSpec& lab = findLab(labSpecs(), "integrators");
  const std::map<std::string, std::pair<Parameters, QStringList>> cases{
      {"spring", {{}, {"stiffness", "damping", "x0", "vx0"}}},
      {"custom",
       {{{"system", "custom"}, {"constants", "k = 10; c = 1"}, {"ax", "-k*x - c*vx"}},
        {"k", "c", "x0", "vx0"}}}};
  Reading reading{0, 1000, "ms", "one second"};
  for (const auto& [name, fit] : cases) {
    const SavedScene saved{.scene = lab.defaultScene(fit.first),
                           .data = Measurements{"", std::make_shared<const Channels>(Channels{measured})}};
    QElapsedTimer clock;
    clock.start();
    const Fit found =
        fitted(saved, lab, fit.second).data.value_or(Measurements{}).fit.value_or(Fit{{}, infinity});
    reading.details[name] = found.rms < 0.006 ? static_cast<double>(clock.nsecsElapsed()) / 1e6 : infinity;
    reading.ours = std::max(reading.ours, reading.details[name]);
  }
  return reading;
}

}  // namespace

std::vector<Contest> timelineContests() {
  return {{"seek", 6, seeks},
          {"million-steps", 11, longRuns<1'000'000>, {{"100,000 steps", longRuns<100'000>}}},
          {.name = "sandbox-frame", .target = 0.5, .read = sandboxTicks},
          {.name = "fit-5000", .target = 1, .read = fits}};
}

}  // namespace rebond
