#include <box2d/b2_broad_phase.h>

#include "model/broadphase/methods.h"
#include "model/broadphase/swarm.h"
#include "tests/benchmarks/contest.h"

namespace rebond {
namespace {

constexpr double frameTime = 1.0 / 60;

/// Runs `findAll` on the boxes of one frame after another. Moving them is not timed.
template <class Find>
void forEachFrame(benchmark::State& state, const std::vector<Drifter>& swarm, int& frame,
                  const Find& findAll) {
  std::vector<Bounds> boxes(swarm.size());
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    const double t = frameTime * ++frame;
    std::ranges::transform(swarm, boxes.begin(), [&](const Drifter& drifter) { return drifter.at(t); });
    state.ResumeTiming();
    benchmark::DoNotOptimize(findAll(boxes));
  }
}

template <std::size_t Count>
void ourBroadPhase(benchmark::State& state) {
  static const std::vector<Drifter> swarm = makeSwarm(SwarmKind::Even, Count, 1);
  int frame = 0;
  std::uint64_t pairs = 0;
  Grid grid;
  forEachFrame(state, swarm, frame, [&](const std::vector<Bounds>& boxes) {
    PairSearch search{boxes};
    search.reused = &grid;
    findPairs(BroadPhase::Grid, {}, search);
    return pairs = search.pairCount;
  });
  // Two squares meet if their centres are within about 0.75 each way: 0.18 pairs a body, at this density.
  if (!Interval{0.16, 0.21}.contains(static_cast<double>(pairs) / Count))
    state.SkipWithError("Not the expected number of pairs");
}

struct PairCounter {
  // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name
  void AddPair(void* /*first*/, void* /*second*/) { ++pairs; }
  std::size_t pairs = 0;
};

b2AABB inBox2d(const Bounds& box) {
  return {{static_cast<float>(box.x.min), static_cast<float>(box.y.min)},
          {static_cast<float>(box.x.max), static_cast<float>(box.y.max)}};
}

/// Its tree lives on from round to round, as in a game.
template <std::size_t Count>
void box2dBroadPhase(benchmark::State& state) {
  static const std::vector<Drifter> swarm = makeSwarm(SwarmKind::Even, Count, 1);
  static b2BroadPhase tree;
  static std::vector<int32> proxies;
  static int frame = 0;
  for (std::size_t i = proxies.size(); i < Count; ++i)
    proxies.push_back(tree.CreateProxy(inBox2d(swarm[i].start), nullptr));
  forEachFrame(state, swarm, frame, [&](const std::vector<Bounds>& boxes) {
    for (std::size_t i = 0; i < Count; ++i) {
      const Vec2 move = frameTime * swarm[i].velocity;
      tree.MoveProxy(proxies[i], inBox2d(boxes[i]), {static_cast<float>(move.x), static_cast<float>(move.y)});
    }
    PairCounter counter;
    tree.UpdatePairs(&counter);
    return counter.pairs;
  });
}

}  // namespace

std::vector<Contest> broadPhaseContests() {
  return {{"broad-phase-10k", 0.12, ourBroadPhase<10'000>, box2dBroadPhase<10'000>, "Box2D"},
          {"broad-phase-100k", 0.06, ourBroadPhase<100'000>, box2dBroadPhase<100'000>, "Box2D"}};
}

}  // namespace rebond
