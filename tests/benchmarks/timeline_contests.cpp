#include "tests/benchmarks/contest.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"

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

}  // namespace

std::vector<Contest> timelineContests() {
  return {{"seek", 6, seeks}, {"million-steps", 11, longRuns<1'000'000>, longRuns<100'000>, "100,000 steps"}};
}

}  // namespace rebond
