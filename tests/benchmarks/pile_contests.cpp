#include "model/dynamics/rigid/totals.h"
#include "tests/benchmarks/chipmunk_world.h"
#include "tests/benchmarks/contest.h"
#include "tests/support/box2d_world.h"

namespace rebond {
namespace {

constexpr double pileGravity = 9.81;
constexpr int settlingTicks = 900;

struct OurWorld : World {
  OurWorld(const Setup& setup, double g) : World(setup.bodies, setup.joints, {.gravity = {0, -g}}) {}
  Vec2 positionOf(std::size_t body) const { return bodyNow(body).position; }
  double angleOf(std::size_t body) const { return bodyNow(body).angle; }
};

struct HashedChipmunkWorld : ChipmunkWorld {
  HashedChipmunkWorld(const Setup& setup, double g) : ChipmunkWorld(setup, g) {
    useSpatialHash(0.5, 10 * static_cast<int>(setup.bodies.size()));
  }
};

/// Each engine settles the pile by itself, once.
template <class Engine, int Count>
Engine& settled() {
  static const std::unique_ptr<Engine> engine = [] {
    auto made = std::make_unique<Engine>(pile(Count), pileGravity);
    for (int tick = 0; tick < settlingTicks; ++tick)
      made->step();
    return made;
  }();
  return *engine;
}

template <class Engine, int Count>
void pileSteps(benchmark::State& state) {
  auto& engine = settled<Engine, Count>();
  for ([[maybe_unused]] auto iteration : state)
    engine.step();
  for (std::size_t body = 0; body < Count; ++body) {
    if (engine.positionOf(body).y < -0.5)
      return state.SkipWithError("A body has left the bin");
  }
}

/// By one measure for every engine: the separating axis test, on the bodies where it has left them.
template <class Engine>
double deepestMillimetres() {
  const Engine& engine = settled<Engine, 2'000>();
  std::vector<Body> bodies = pile(2'000).bodies;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    bodies[i].position = engine.positionOf(i);
    bodies[i].angle = engine.angleOf(i);
  }
  World measured(bodies, {}, {});
  measured.step();
  return 1000 * deepestOverlap(measured.contacts());
}

std::map<std::string, double> pileDepths() {
  return {{"deepest_mm_ours", deepestMillimetres<OurWorld>()},
          {"deepest_mm_chipmunk", deepestMillimetres<ChipmunkWorld>()},
          {"deepest_mm_box2d", deepestMillimetres<Box2dWorld>()}};
}

}  // namespace

std::vector<Contest> pileContests() {
  return {{"pile-2000",
           0.7,
           pileSteps<OurWorld, 2'000>,
           {{"box2d", pileSteps<Box2dWorld, 2'000>},
            {"chipmunk", pileSteps<ChipmunkWorld, 2'000>},
            {"chipmunk_hashed", pileSteps<HashedChipmunkWorld, 2'000>}},
           1,
           pileDepths},
          {"pile-20000", 15, pileSteps<OurWorld, 20'000>, {{"2,000 bodies", pileSteps<OurWorld, 2'000>}}}};
}

}  // namespace rebond
