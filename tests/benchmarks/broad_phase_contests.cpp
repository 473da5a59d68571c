#include <memory>
#include <set>

#include <box2d/b2_broad_phase.h>
#include <chipmunk/chipmunk.h>

#include "model/broadphase/methods.h"
#include "model/broadphase/swarm.h"
#include "tests/benchmarks/contest.h"

namespace rebond {
namespace {

constexpr double frameTime = 1.0 / 60;

// Each finder lives on from frame to frame, as in a game. `find` is timed, and `pairs` only serves the check.

class OurGrid {
 public:
  explicit OurGrid(std::span<const Drifter> /*swarm*/) {}
  void find(std::span<const Bounds> boxes) {
    PairSearch search{boxes};
    search.reused = &grid_;
    findPairs(BroadPhase::Grid, {}, search);
    pairs = std::move(search.pairs);
  }
  std::vector<BodyPair> pairs;

 private:
  Grid grid_;
};

/// It reports a pair of enlarged boxes once, when they begin to meet. Keeping the list is left to its user,
/// and is not timed.
class Box2dTree {
 public:
  explicit Box2dTree(std::span<const Drifter> swarm) : swarm_(swarm), proxies_(swarm.size()) {
    for (std::size_t i = 0; i < swarm.size(); ++i)
      proxies_[i] = tree_.CreateProxy(inFloats(swarm[i].start), &proxies_[i]);
  }
  void find(std::span<const Bounds> boxes) {
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      const Vec2 move = frameTime * swarm_[i].velocity;
      tree_.MoveProxy(proxies_[i], inFloats(boxes[i]),
                      {static_cast<float>(move.x), static_cast<float>(move.y)});
    }
    pairs.clear();
    tree_.UpdatePairs(this);
  }
  // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name
  void AddPair(void* first, void* second) {
    pairs.emplace_back(static_cast<int32*>(first) - proxies_.data(),
                       static_cast<int32*>(second) - proxies_.data());
  }
  std::vector<BodyPair> pairs;

 private:
  static b2AABB inFloats(const Bounds& box) {
    const Bounds outer = widened(box, 1e-4);  // more than a float's rounding here
    return {{static_cast<float>(outer.x.min), static_cast<float>(outer.y.min)},
            {static_cast<float>(outer.x.max), static_cast<float>(outer.y.max)}};
  }

  std::span<const Drifter> swarm_;
  std::vector<int32> proxies_;
  b2BroadPhase tree_;
};

/// With cells of twice the mean body, and ten times as many as there are bodies. It offers pairs, to be
/// tested.
class ChipmunkHash {
 public:
  explicit ChipmunkHash(std::span<const Drifter> swarm)
      : boxes_(swarm.size()),
        index_(cpSpaceHashNew(2 * meanSide(swarm), static_cast<int>(10 * swarm.size()), boxOf, nullptr),
               cpSpatialIndexFree) {
    for (std::size_t i = 0; i < swarm.size(); ++i)
      cpSpatialIndexInsert(index_.get(), &(boxes_[i] = swarm[i].start), i);
  }
  void find(std::span<const Bounds> boxes) {
    std::ranges::copy(boxes, boxes_.begin());
    pairs.clear();
    cpSpatialIndexReindexQuery(index_.get(), offer, this);
  }
  std::vector<BodyPair> pairs;

 private:
  static double meanSide(std::span<const Drifter> swarm) {
    double sum = 0;
    for (const Drifter& drifter : swarm)
      sum += drifter.start.x.size();
    return sum / static_cast<double>(swarm.size());
  }
  static cpBB boxOf(void* object) {
    const Bounds& box = *static_cast<Bounds*>(object);
    return {box.x.min, box.y.min, box.x.max, box.y.max};
  }
  static cpCollisionID offer(void* first, void* second, cpCollisionID id, void* finder) {
    auto& self = *static_cast<ChipmunkHash*>(finder);
    const auto* a = static_cast<Bounds*>(first);
    const auto* b = static_cast<Bounds*>(second);
    if (meet(*a, *b))
      self.pairs.emplace_back(a - self.boxes_.data(), b - self.boxes_.data());
    return id;
  }

  std::vector<Bounds> boxes_;
  std::unique_ptr<cpSpatialIndex, void (*)(cpSpatialIndex*)> index_;
};

template <class Finder>
class MovingCrowd {
 public:
  MovingCrowd(SwarmKind kind, std::size_t count)
      : swarm_(makeSwarm(kind, count, 1)), boxes_(count), finder_(swarm_) {}

  void move() {
    const double t = frameTime * ++frame_;
    std::ranges::transform(swarm_, boxes_.begin(), [&](const Drifter& drifter) { return drifter.at(t); });
  }
  void find() { finder_.find(boxes_); }

  /// Whether half a second gives the finder every pair that sweep and prune finds at its end.
  bool findsEveryPair() {
    std::set<BodyPair> known;
    for (int frame = 0; frame < 30; ++frame) {
      move();
      find();
      if (!std::is_same_v<Finder, Box2dTree>)
        known.clear();
      for (const auto& [a, b] : finder_.pairs)
        known.emplace(std::minmax(a, b));
    }
    std::erase_if(known, [&](BodyPair pair) { return !meet(boxes_[pair.first], boxes_[pair.second]); });
    PairSearch search{boxes_};
    findPairs(BroadPhase::SweepAndPrune, {}, search);
    return search.pairCount > boxes_.size() / 10 && known.size() == search.pairCount;
  }

 private:
  std::vector<Drifter> swarm_;
  std::vector<Bounds> boxes_;
  Finder finder_;
  int frame_ = 0;
};

template <class Finder, SwarmKind Kind, std::size_t Count>
void crowdSearches(benchmark::State& state) {
  static MovingCrowd<Finder> crowd(Kind, Count);
  static const bool isRight = crowd.findsEveryPair();
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    crowd.move();
    state.ResumeTiming();
    crowd.find();
  }
  if (!isRight)
    state.SkipWithError("Not the pairs that meet");
}

template <SwarmKind Kind, std::size_t Count>
Contest crowdContest(const char* name, double target) {
  return {name,
          target,
          crowdSearches<OurGrid, Kind, Count>,
          {{"box2d", crowdSearches<Box2dTree, Kind, Count>},
           {"chipmunk", crowdSearches<ChipmunkHash, Kind, Count>}}};
}

}  // namespace

std::vector<Contest> broadPhaseContests() {
  return {crowdContest<SwarmKind::Even, 10'000>("broad-phase-10k", 0.12),
          crowdContest<SwarmKind::Even, 100'000>("broad-phase-100k", 0.06),
          crowdContest<SwarmKind::Clustered, 10'000>("broad-phase-clustered", 1),
          crowdContest<SwarmKind::MixedSizes, 2'000>("broad-phase-mixed", 1)};
}

}  // namespace rebond
