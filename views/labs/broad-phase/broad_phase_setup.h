#pragma once

#include <QCoreApplication>

#include "model/broadphase/methods.h"
#include "model/broadphase/swarm.h"
#include "views/run/deferred.h"
#include "views/run/lab.h"

namespace rebond {

struct BroadText {
  Q_DECLARE_TR_FUNCTIONS(BroadText)
};

constexpr std::array<const char*, broadPhases.size()> broadPhaseIds{"brute-force", "grid", "quadtree", "bsp",
                                                                    "sweep-and-prune"};
constexpr std::array<const char*, 4> swarmIds{"even", "clustered", "lined-up", "mixed"};
constexpr int editableLayers = 3;
SeriesName nameOf(BroadPhase method);

using BodyCount = std::size_t;

struct Tally {
  std::uint64_t tests = 0;
  std::uint64_t pairs = 0;
};
using Tallies = std::array<Tally, broadPhases.size()>;

/// The bodies of a scene, or else the crowd that it asks for. All copies of the lab share it.
class BroadPhaseSetup {
 public:
  // Up to these counts of bodies:
  static constexpr std::size_t mostNamed = 16;  ///< every body is named, not only those in hand
  static constexpr std::size_t mostStepped = 40;
  static constexpr std::size_t mostWithPairs = 300;  ///< tested pairs are drawn
  static constexpr std::size_t mostWithStructure =
      1'000;  ///< the structure is drawn, and every method runs at once

  explicit BroadPhaseSetup(Scene given);

  std::vector<Bounds> boxesAt(double t) const;
  PairSearch searchOf(std::span<const Bounds> boxes) const { return {boxes, {layers, ignored_}}; }
  Tallies tallyAll(std::span<const Bounds> boxes) const;
  /// The tests alone. Those of brute force are then a matter of counting the pairs that layers allow.
  Tallies countTests(std::span<const Bounds> boxes) const;
  QString bodyLabel(BodyId id) const;

  Scene scene;
  BroadPhase method;
  BroadPhaseSettings settings;
  std::vector<Drifter> drifters;
  std::vector<std::uint8_t> layers;  ///< Empty if all are on layer 0 and it meets itself.
  Bounds arena;
  mutable Grid grid;  ///< Lent to each Census, and never to the background.

 private:
  Tally tally(BroadPhase chosen, std::span<const Bounds> boxes) const;

  std::array<std::uint32_t, 32> ignored_{};

 public:
  // Last, so that their threads end before what they read is destroyed.
  Deferred<Tallies> startingTallies;
  Deferred<std::vector<std::pair<std::size_t, Tallies>>> growth;
};

/// One search, by the chosen method.
struct Census {
  Census(const BroadPhaseSetup& setup, double t);

  std::vector<Bounds> boxes;
  PairSearch search;
  bool isComplete;
};

/// Gives how many bodies the one pointed at is tested against.
BodyCount presentSearch(const BroadPhaseSetup& setup, const Census& census, std::optional<BodyId> pointed,
                        bool isMoving, const Cue& cue, Frame& frame);
Chart testsChart(const Tallies* tallies, bool isFromStart);
Chart growthChart(const BroadPhaseSetup& setup, bool mayWait);

}  // namespace rebond
