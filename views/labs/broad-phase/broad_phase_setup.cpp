#include "views/labs/broad-phase/broad_phase_setup.h"

#include "views/editing/body_edits.h"
#include "views/labs/broad-phase/broad_phase_keys.h"

namespace rebond {
namespace {

/// More than this would freeze the window.
constexpr std::uint64_t mostTestsInAFrame = 60'000'000;

SwarmKind swarmKindOf(const Scene& scene) {
  return scene.choiceAmong<SwarmKind>(BroadPhaseKey::crowd, swarmIds);
}

auto growthOf(const BroadPhaseSetup& setup) {
  std::vector<std::pair<std::size_t, Tallies>> rows;
  for (const double count : {10, 30, 100, 300, 1'000, 3'000, 10'000}) {
    Scene scene{setup.scene.lab, {}, setup.scene.parameters};
    scene.set(BroadPhaseKey::count, count);
    const BroadPhaseSetup sized(scene);
    rows.emplace_back(static_cast<std::size_t>(count), sized.countTests(sized.boxesAt(0)));
  }
  return rows;
}

}  // namespace

SeriesName nameOf(BroadPhase method) {
  constexpr std::array looks{Look::Vermilion, Look::Blue, Look::Green, Look::Orange, Look::Purple};
  const std::array names{BroadText::tr("Brute force"), BroadText::tr("Grid"), BroadText::tr("Quadtree"),
                         BroadText::tr("BSP tree"), BroadText::tr("Sweep and prune")};
  const auto index = static_cast<std::size_t>(method);
  return {broadPhaseIds.at(index), names.at(index), looks.at(index)};
}

BroadPhaseSetup::BroadPhaseSetup(Scene given)
    : scene(std::move(given)),
      method(scene.choiceAmong<BroadPhase>(BroadPhaseKey::method, broadPhaseIds)),
      settings{scene.get(BroadPhaseKey::cell), static_cast<std::size_t>(scene.get(BroadPhaseKey::capacity))},
      startingTallies([this] { return countTests(boxesAt(0)); }),
      growth([this] { return growthOf(*this); }) {
  if (scene.bodies.empty()) {
    const auto count = static_cast<std::size_t>(scene.get(BroadPhaseKey::count));
    drifters =
        makeSwarm(swarmKindOf(scene), count, static_cast<std::uint64_t>(scene.get(BroadPhaseKey::seed)));
    arena = arenaFor(count);
    for (std::size_t i = 0; i < count; ++i)
      layers.push_back(i % static_cast<std::size_t>(scene.get(BroadPhaseKey::layers)));
  }
  for (const Body& body : scene.bodies) {
    arena = united(arena, drifters.emplace_back(Drifter{boundsOf(body.outline()), body.velocity, {}}).start);
    layers.push_back(body.layer);
  }
  for (Drifter& drifter : std::span(drifters).first(scene.bodies.size()))
    drifter.cage = arena;
  for (int a = 0; a < editableLayers; ++a) {
    for (int b = 0; b < editableLayers; ++b)
      ignored_.at(a) |= scene.lists(BroadPhaseKey::meet,
                                    std::to_string(std::min(a, b)) + '-' + std::to_string(std::max(a, b)))
                            ? 0
                            : 1U << b;
  }
  if ((ignored_[0] & 1) == 0 && std::ranges::max(layers) == 0)
    layers.clear();
}

std::vector<Bounds> BroadPhaseSetup::boxesAt(double t) const {
  std::vector<Bounds> boxes(drifters.size());
  std::ranges::transform(drifters, boxes.begin(), [t](const Drifter& drifter) { return drifter.at(t); });
  return boxes;
}

Tally BroadPhaseSetup::tally(BroadPhase chosen, std::span<const Bounds> boxes) const {
  PairSearch search = searchOf(boxes);

  findPairs(chosen, settings, search);
  return {search.tests, search.pairCount};
}

Tallies BroadPhaseSetup::tallyAll(std::span<const Bounds> boxes) const {
  Tallies tallies;
  std::ranges::transform(broadPhases, tallies.begin(), [&](BroadPhase each) { return tally(each, boxes); });
  return tallies;
}

Tallies BroadPhaseSetup::countTests(std::span<const Bounds> boxes) const {
  Tallies tallies;
  std::array<std::uint64_t, 32> earlier{};  // bodies so far, by layer
  for (std::size_t body = 0; body < boxes.size(); ++body) {
    const std::size_t own = layers.empty() ? 0 : layers[body];
    for (std::size_t layer = 0; layer < earlier.size(); ++layer)
      tallies[0].tests += (ignored_.at(own) >> layer & 1) == 0 ? earlier.at(layer) : 0;
    ++earlier.at(own);
  }
  for (std::size_t i = 1; i < broadPhases.size(); ++i)
    tallies.at(i).tests = tally(broadPhases.at(i), boxes).tests;
  return tallies;
}

QString BroadPhaseSetup::bodyLabel(BodyId id) const {
  return scene.bodies.empty() ? QString::number(id + 1) : shortBodyName(scene, id);
}

Census::Census(const BroadPhaseSetup& setup, double t)
    : boxes(setup.boxesAt(t)), search(setup.searchOf(boxes)) {
  search.budget = mostTestsInAFrame;
  search.reused = &setup.grid;
  isComplete = findPairs(setup.method, setup.settings, search);
}

}  // namespace rebond
