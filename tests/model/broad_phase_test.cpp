#include "model/broadphase/methods.h"
#include "model/broadphase/swarm.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"

namespace rebond {

class BroadPhaseTest : public QObject {
  Q_OBJECT

  static std::vector<Bounds> boxesOf(SwarmKind kind, std::size_t count, double t = 0) {
    std::vector<Bounds> boxes;
    for (const Drifter& drifter : makeSwarm(kind, count, 5))
      boxes.push_back(drifter.at(t));
    return boxes;
  }

  static PairSearch searched(BroadPhase method, const std::vector<Bounds>& boxes,
                             BroadPhaseSettings settings = {}, const LayerFilter& filter = {}) {
    static Grid grid;  // so that what one search leaves behind would show in the next
    PairSearch search{boxes, filter};
    search.reused = &grid;
    findPairs(method, settings, search);
    for (auto& [a, b] : search.pairs) {
      if (a > b)
        std::swap(a, b);
    }
    std::ranges::sort(search.pairs);
    return search;
  }

  static void checkEveryMethod(const std::vector<Bounds>& boxes, BroadPhaseSettings settings = {},
                               const LayerFilter& filter = {}) {
    std::vector<BodyPair> expected;
    for (BodyId a = 0; a < boxes.size(); ++a) {
      for (BodyId b = a + 1; b < boxes.size(); ++b) {
        if (!common(boxes[a], boxes[b]).isEmpty() &&
            (filter.layers.empty() || filter.layers[a] != filter.layers[b]))
          expected.emplace_back(a, b);
      }
    }
    for (const BroadPhase method : broadPhases) {
      const PairSearch search = searched(method, boxes, settings, filter);
      QVERIFY2(search.pairs == expected, qPrintable(QString::number(static_cast<int>(method))));
      QVERIFY(search.tests <= boxes.size() * (boxes.size() - 1) / 2);
    }
  }

 private slots:
  void everyMethodFindsExactlyThePairs() {
    RandomShapes random(21);
    for (int trial = 0; trial < 240; ++trial) {
      const double scale = std::pow(10.0, -3 + trial % 10);
      const bool isOnLattice = trial % 3 == 0;  // where boxes touch each other, the cells and the cuts
      const auto draw = [&](double min, double max) {
        return scale * (isOnLattice ? std::round(random.between(min, max)) : random.between(min, max));
      };
      std::vector<Bounds> boxes(random.below(90));
      for (Bounds& box : boxes) {
        const double longest = random.below(12) == 0 ? 30 : 2.4;
        box.include({draw(-8, 8), draw(-8, 8)});
        box.include({box.x.min + draw(0.6, longest), box.y.min + draw(0.6, longest)});
      }
      checkEveryMethod(boxes, {scale * random.below(4), static_cast<std::size_t>(1 + random.below(6))});
    }
  }

  void everyCrowdStaysInItsArenaAndIsSearchedRight() {
    for (const SwarmKind kind :
         {SwarmKind::Even, SwarmKind::Clustered, SwarmKind::LinedUp, SwarmKind::MixedSizes}) {
      const std::vector<Bounds> boxes = boxesOf(kind, 300, 77.7);
      checkEveryMethod(boxes);
      const Bounds arena = widened(arenaFor(300), 1e-9);
      QVERIFY(std::ranges::all_of(boxes, [&](const Bounds& box) { return united(arena, box) == arena; }));
    }
  }

  void layersThatIgnoreEachOtherAreNotTested() {
    std::vector<std::uint8_t> layers(100);
    std::fill_n(layers.begin(), 30, 1);
    const LayerFilter onlyAcross{layers, {1, 2}};
    const std::vector<Bounds> boxes = boxesOf(SwarmKind::Even, 100);
    checkEveryMethod(boxes, {}, onlyAcross);
    QCOMPARE(searched(BroadPhase::BruteForce, boxes, {}, onlyAcross).tests, 30U * 70);
  }

  void oneHugeOrFarBodyCostsLittle() {
    constexpr std::size_t count = 4'000;
    for (const BroadPhase method :
         {BroadPhase::Grid, BroadPhase::Quadtree, BroadPhase::Bsp, BroadPhase::SweepAndPrune}) {
      std::vector<Bounds> boxes = boxesOf(SwarmKind::Even, count);
      const PairSearch plain = searched(method, boxes);
      boxes.insert(boxes.begin(), boundsAround({1e9, -1e9}, {0.4, 0.4}));
      QVERIFY(searched(method, boxes).tests < 2 * plain.tests);
      boxes.front() = boundsAround({}, {1e9, 1e9});
      QVERIFY(searched(method, boxes).tests < 2 * plain.tests + count);
      QCOMPARE(searched(method, boxes).pairCount, plain.pairCount + count);
    }
  }

  void theCellSuitsTheManySmallBodies() {
    for (std::size_t count = 20; count < 3'100; count += 31)
      QVERIFY(Interval({0.4, 0.95}).contains(suitableCellSize(boxesOf(SwarmKind::MixedSizes, count))));
  }

  void aSearchStopsAtItsBudget() {
    const std::vector<Bounds> boxes(3'000, {{0, 1}, {0, 1}});
    for (const BroadPhase method : broadPhases) {
      PairSearch search{boxes, {}, 100'000};
      QVERIFY(!findPairs(method, {}, search));
      QVERIFY(search.tests < 200'000);
    }
  }
};

REBOND_SUITE(BroadPhaseTest)

}  // namespace rebond

#include "broad_phase_test.moc"
