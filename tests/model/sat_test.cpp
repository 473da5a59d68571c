#include "model/collision/piecewise.h"
#include "model/collision/voronoi.h"
#include "model/shapes/polygon.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"
#include "views/render/plain_text.h"

namespace rebond {

class SatTest : public QObject {
  Q_OBJECT

  static Convex box(Vec2 low, Vec2 high) { return hullOf(Box{high - low}, {lerp(low, high, 0.5), 0}); }
  static Convex circle(Vec2 centre, double radius) { return hullOf(Circle{radius}, {centre, 0}); }
  static Convex polygon(std::vector<Vec2> vertices) { return hullOf(Polygon{std::move(vertices)}); }
  static Polygon letterL() { return {{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}}}; }

  static void checkOverlap(const Convex& a, const Convex& b, double depth, std::optional<Vec2> normal = {}) {
    const Contact contact = separatingAxisTest(a, b);
    QCOMPARE(contact.verdict, Verdict::Overlap);
    CHECK_NEAR(contact.push.depth, depth, 1e-6);
    CHECK_NEAR(length(contact.push.normal), 1, 1e-12);
    CHECK_NEAR(length(contact.push.normal - normal.value_or(contact.push.normal)), 0, 1e-12);
  }

  /// The depth, or minus the distance, with no axis and no shadow: how far the origin lies inside the
  /// Minkowski difference, whose boundary is wrapped from all the differences of vertices.
  static double minkowskiDepth(const Outline& a, const Outline& b) {
    std::vector<Vec2> points;
    for (const Vec2 p : a.vertices) {
      for (const Vec2 q : b.vertices)
        points.push_back(p - q);
    }
    double distance = infinity;
    bool inside = points.size() > 2;
    for (const Vec2 from : points) {
      for (const Vec2 to : points) {
        const double slack = 1e-12 * squaredLength(to - from);
        if (points.size() > 1 && (from == to || std::ranges::any_of(points, [&](Vec2 p) {
                                    return cross(to - from, p - from) < -slack;
                                  })))
          continue;
        const double along =
            from == to ? 0 : std::clamp(-dot(from, to - from) / squaredLength(to - from), 0.0, 1.0);
        distance = std::min(distance, length(from + along * (to - from)));
        inside = inside && cross(to - from, -from) > 0;
      }
    }
    return a.radius + b.radius + (inside ? distance : -distance);
  }

  /// By crossing sides and contained vertices.
  static bool polygonsMeet(const Outline& a, const Outline& b) {
    for (std::size_t i = 0; i < a.vertices.size(); ++i) {
      for (std::size_t j = 0; j < b.vertices.size(); ++j) {
        const Vec2 p = a.vertices[i];
        const Vec2 q = a.vertices[(i + 1) % a.vertices.size()];
        const Vec2 r = b.vertices[j];
        const Vec2 s = b.vertices[(j + 1) % b.vertices.size()];
        if (cross(q - p, r - p) * cross(q - p, s - p) < 0 && cross(s - r, p - r) * cross(s - r, q - r) < 0)
          return true;
      }
    }
    return contains(a, b.vertices[0]) || contains(b, a.vertices[0]);
  }

 private slots:
  void playerWallAndCoin() {
    const Convex player = box({50, 50}, {80, 80});
    const Convex wall = box({70, 40}, {90, 120});
    checkOverlap(player, wall, 10, Vec2{1, 0});
    QCOMPARE(readAllAxes(player, wall).at(1).push.depth, 40);
    const Convex coin = box({100, 100}, {110, 110});
    QCOMPARE(separatingAxisTest(player, coin).verdict, Verdict::Apart);
    for (const AxisReading& axis : readAllAxes(player, coin))
      QCOMPARE(axis.push.depth, -20);
  }

  void circles() {
    checkOverlap(circle({100, 100}, 20), circle({110, 110}, 15), 20.857864, normalized({1, 1}));
    CHECK_NEAR(separatingAxisTest(circle({100, 100}, 20), circle({200, 200}, 10)).push.depth, -111.421356,
               1e-6);
  }

  void containmentIsDeeperThanTheSharedWidth() {
    checkOverlap(box({0, 0}, {10, 10}), box({1, 4}, {3, 6}), 3, Vec2{-1, 0});
  }

  void projectsOnNormalsNotOnSides() {
    const Contact contact =
        separatingAxisTest(polygon({{0, 0}, {4, 0}, {0, 4}}), polygon({{5, 5}, {1, 5}, {5, 1}}));
    QCOMPARE(contact.verdict, Verdict::Apart);
    CHECK_NEAR(contact.push.depth, -1.414214, 1e-6);
  }

  void repeatedAndCollinearVertices() {
    const Convex square = polygon({{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}});
    QCOMPARE(square.vertices.size(), 4);
    checkOverlap(square, circle({1, -0.25}, 0.5), 0.25, Vec2{0, -1});
  }

  void coincidentFeaturesGiveAUnitNormal() {
    checkOverlap(circle({3, 3}, 1), circle({3, 3}, 0.5), 1.5);
    checkOverlap(box({0, 0}, {2, 2}), circle({2, 2}, 0.5), 0.5);
    checkOverlap(box({0, 0}, {2, 2}), box({1.5, 0}, {3.5, 2}), 0.5, Vec2{1, 0});
    const Convex capsule = hullOf(Capsule{{-1, 0}, {1, 0}, 0.5});
    checkOverlap(capsule, capsule, 1);
    checkOverlap(capsule, circle({1, 0}, 0.25), 0.75);
    checkOverlap(capsule, hullOf(Capsule{{1.8, 0}, {4, 0}, 0.5}), 0.2, Vec2{1, 0});
    checkOverlap(hullOf(Capsule{{1, 1}, {1, 1}, 1}), circle({1, 1}, 1), 2);
  }

  void touchSurvivesAnyTurnAndScale() {
    for (const double size : {1e-3, 1.0, 1e6}) {
      for (int degrees = 0; degrees < 360; ++degrees) {
        const double angle = toRadians(degrees);
        const auto verdict = [&](const Shape& shape, double gap) {
          const Transform pair({}, angle);
          return separatingAxisTest(hullOf(Box{{size, size}}, {pair.toWorld(size * Vec2{0.5, 0.5}), angle}),
                                    hullOf(shape, {pair.toWorld(size * Vec2{1.5 + gap, 0.5}), angle}))
              .verdict;
        };
        for (const Shape& shape : {Shape(Box{{size, size}}), Shape(Circle{size / 2})}) {
          QCOMPARE(verdict(shape, 0), Verdict::Touch);
          QCOMPARE(verdict(shape, 1e-10), Verdict::Apart);
          QCOMPARE(verdict(shape, -1e-10), Verdict::Overlap);
        }
      }
    }
  }

  void parallelAxesAreTestedOnce() {
    const auto count = [](double degrees) {
      return readAllAxes(hullOf(Box{{2, 1}}, {{}, toRadians(20)}),
                         hullOf(Box{{1, 3}}, {{1, 0}, toRadians(degrees)}))
          .size();
    };
    QCOMPARE(count(20), 2);
    QCOMPARE(count(110), 2);
    QCOMPARE(count(50), 4);
    QCOMPARE(readAllAxes(box({0, 0}, {1, 1}), polygon({{0, 0}, {4, 0}, {0, 4}})).size(), 3);
    QCOMPARE(readAllAxes(box({0, 0}, {1, 1}), circle({3, 2}, 1)).size(), 3);
    QCOMPARE(readAllAxes(box({0, 0}, {1, 1}), circle({3, 1}, 1)).size(), 2);
  }

  void windingAndStartChangeNothing() {
    RandomShapes random(1);
    for (int i = 0; i < 300; ++i) {
      Polygon shape = i == 0 ? Polygon{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}
                             : random.convexPolygon(3 + random.below(6), 1);
      const Convex other =
          i == 0 ? circle({}, 1) : hullOf(random.body(1).shape);  // the first has four equal ways out
      const Push expected = separatingAxisTest(hullOf(shape), other).push;
      std::ranges::reverse(shape.vertices);
      std::ranges::rotate(shape.vertices, shape.vertices.begin() + 1);
      const Push reversed = separatingAxisTest(hullOf(shape), other).push;
      QVERIFY(reversed.depth == expected.depth && reversed.normal == expected.normal);
    }
  }

  void agreesWithTheMinkowskiDifference() {
    RandomShapes random(2);
    int overlaps = 0;
    for (int i = 0; i < 10'000; ++i) {
      const double size = std::pow(10.0, random.below(10) - 3);
      const Body a = random.body(size);
      const Body b = random.body(size);
      const Contact contact =
          separatingAxisTest(hullOf(a.shape, a.placement()), hullOf(b.shape, b.placement()));
      const double depth = minkowskiDepth(a.outline(), b.outline());
      QCOMPARE(contact.verdict, depth > 0 ? Verdict::Overlap : Verdict::Apart);
      if (depth < 0) {
        QVERIFY(contact.push.depth >= depth - 1e-9 * size);  // no gap is wider than the distance
        continue;
      }
      ++overlaps;
      CHECK_NEAR(contact.push.depth, depth, 1e-9 * size);
      CHECK_NEAR(minkowskiDepth(a.outline(), moved(b.outline(), contact.push.depth * contact.push.normal)), 0,
                 1e-9 * size);
    }
    QVERIFY(overlaps > 3'000 && overlaps < 7'000);
  }

  void concaveShapesNeedTheirPieces() {
    const std::vector<Convex> disc{circle({2, 2}, 0.5)};
    QCOMPARE(separatingAxisTest(hullOf(letterL()), disc[0]).verdict, Verdict::Overlap);
    QCOMPARE(piecesOf(letterL()).size(), 2);
    QCOMPARE(piecewiseTest(piecesOf(letterL()), disc), Verdict::Apart);
    QCOMPARE(piecewiseTest(piecesOf(letterL()), std::vector{box({1, 1}, {2, 2})}), Verdict::Touch);
    QCOMPARE(piecewiseTest(piecesOf(letterL()), std::vector{circle({0.5, 0.5}, 0.1)}), Verdict::Overlap);
  }

  void piecesTileTheirPolygon() {
    RandomShapes random(3);
    Polygon comb{{{20, 0}}};  // with many vertices in line with each other
    for (int x = 20; x > 0; x -= 2)
      comb.vertices.insert(comb.vertices.end(), {{x + 0.0, 3}, {x - 1.0, 3}, {x - 1.0, 1}, {x - 2.0, 1}});
    comb.vertices.push_back({0, 0});
    for (int i = 0; i < 1'000; ++i) {
      const Polygon shape = i == 0 ? comb : random.star(5 + random.below(20), 1);
      QVERIFY(!findFault(shape.vertices));
      double area = 0;
      for (const Convex& piece : piecesOf(shape)) {
        QVERIFY(isConvex(piece.vertices));
        area += signedArea(piece.vertices);
      }
      CHECK_NEAR(area, signedArea(shape.vertices), 1e-12);
      const Polygon other = random.star(6, 0.6);
      const Transform placement({random.between(-1, 1), random.between(-1, 1)}, 0);
      QCOMPARE(piecewiseTest(piecesOf(shape), piecesOf(other, placement)) == Verdict::Overlap,
               polygonsMeet(outlineOf(shape), outlineOf(other, placement)));
    }
  }

  void faultyPolygonsAreNamed() {
    const auto fault = [](const std::vector<Vec2>& vertices) { return findFault(vertices); };
    QCOMPARE(fault({{0, 0}, {1, 1}}), PolygonFault::TooFewVertices);
    QCOMPARE(fault({{0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}}), PolygonFault::NoArea);
    QCOMPARE(fault({{1, 1}, {1, 1}, {1, 1}}), PolygonFault::NoArea);
    QCOMPARE(fault({{0, 0}, {2, 0}, {1, 0}, {3, 0}}), PolygonFault::NoArea);
    QCOMPARE(fault({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), PolygonFault::SidesCross);
    QCOMPARE(fault({{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}}), PolygonFault::SidesCross);
    QCOMPARE(fault({{0, 0}, {2, 0}, {4, 0}, {2, 0}, {2, 2}}), PolygonFault::SidesCross);
    QCOMPARE(fault(letterL().vertices), std::nullopt);
  }

  void voronoiRegionHoldsTheNearestFeature() {
    RandomShapes random(4);
    for (int i = 0; i < 2'000; ++i) {
      const Outline shape = i % 5 == 0 ? outlineOf(Capsule{{-1, 0}, {1, 0.5}, 0})
                                       : outlineOf(random.convexPolygon(3 + random.below(5), 1));
      const Vec2 point{random.between(-3, 3), random.between(-3, 3)};
      const VoronoiRegion region = regionOf(shape, point);
      const double depth = minkowskiDepth(shape, {{point}});
      QCOMPARE(region.kind == VoronoiRegion::Kind::Inside, depth > 0);
      const Vec2 offset = point - shape.vertices[region.index];
      if (depth < 0)
        CHECK_NEAR(region.kind == VoronoiRegion::Kind::Vertex
                       ? length(offset)
                       : dot(offset, outwardNormal(shape, region.index)),
                   -depth, 1e-12);
    }
  }
};

REBOND_SUITE(SatTest)

}  // namespace rebond

#include "sat_test.moc"
