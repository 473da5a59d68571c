#include "model/collision/gjk.h"

#include <geos_c.h>

#include "model/collision/swept.h"
#include "model/shapes/fitting.h"
#include "model/shapes/polygon.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"

namespace rebond {

class GjkTest : public QObject {
  Q_OBJECT

  using Geometry = std::unique_ptr<GEOSGeometry, decltype(&GEOSGeom_destroy)>;

  static Convex placed(const Body& body) { return hullOf(body.shape, body.placement()); }
  static Convex box(Vec2 low, Vec2 high) { return hullOf(Box{high - low}, {lerp(low, high, 0.5), 0}); }

  static Geometry inGeos(const Outline& polygon) {
    const std::vector<Vec2> ring = boundaryOf(polygon, 1);
    GEOSCoordSequence* points = GEOSCoordSeq_create(ring.size(), 2);
    for (unsigned i = 0; i < ring.size(); ++i)
      GEOSCoordSeq_setXY(points, i, ring[i].x, ring[i].y);
    return {GEOSGeom_createPolygon(GEOSGeom_createLinearRing(points), nullptr, 0), GEOSGeom_destroy};
  }

  /// One time in three, on a coarse lattice, where shapes touch, coincide and line up.
  static std::pair<Body, Body> anyPair(RandomShapes& random, double scale) {
    if (random.below(3) > 0) {
      const Body first = random.body(scale);
      return {first, random.body(scale)};
    }
    const double turn = random.below(2) * random.between(-pi, pi);
    const auto onLattice = [&] {
      const auto size = [&] { return scale * (1 + random.below(2)); };
      const std::array<Shape, 4> shapes{Box{{size(), size()}}, Circle{size() / 2},
                                        Capsule{{-size() / 2, 0}, {size() / 2, 0}, scale / 2},
                                        Polygon{{{0, 0}, {size(), 0}, {0, size()}}}};
      Body body;
      body.shape = shapes.at(random.below(4));
      body.position =
          Transform({}, turn).turn(scale / 2 * Vec2{1.0 * random.below(5), 1.0 * random.below(5)});
      body.angle = turn + random.below(4) * pi / 2;
      return body;
    };
    const Body first = onLattice();
    return {first, onLattice()};
  }

  static void addScales() {
    QTest::addColumn<double>("scale");
    for (const double scale : {1e-3, 1.0, 1e3, 1e6})
      QTest::addRow("%g", scale) << scale;
  }

 private slots:
  void initTestCase() { initGEOS(nullptr, nullptr); }
  void cleanupTestCase() { finishGEOS(); }

  void gjkAgreesWithSat_data() { addScales(); }
  void gjkAgreesWithSat() {
    QFETCH(const double, scale);
    RandomShapes random(11);
    std::array<int, 3> seen{};
    for (int trial = 0; trial < 12'000; ++trial) {
      const auto [first, second] = anyPair(random, scale);
      const Convex a = placed(first);
      const Convex b = placed(second);
      const Contact sat = separatingAxisTest(a, b);
      const auto [contact, onA, onB] = proximityOf(a, b);
      QCOMPARE(contact.verdict, sat.verdict);
      ++seen.at(static_cast<std::size_t>(sat.verdict));
      // Whichever of several equal normals it picks, the shadows on it must overlap by the depth.
      const Vec2 normal = contact.push.normal;
      CHECK_NEAR(length(normal), 1, 1e-12);
      CHECK_NEAR(project(a, normal).max - project(b, normal).min, contact.push.depth, 1e-9 * scale);
      if (sat.verdict != Verdict::Apart) {
        CHECK_NEAR(contact.push.depth, sat.push.depth, 1e-9 * scale);
        continue;
      }
      CHECK_NEAR(length(onB - onA), -contact.push.depth, 1e-9 * scale);
      QVERIFY(contains({a.vertices, a.radius + 1e-9 * scale}, onA) &&
              contains({b.vertices, b.radius + 1e-9 * scale}, onB));
    }
    QVERIFY(std::ranges::min(seen) > 200);
  }

  void polygonsAgreeWithGeos_data() { addScales(); }
  void polygonsAgreeWithGeos() {
    QFETCH(const double, scale);
    RandomShapes random(12);
    for (int trial = 0; trial < 3'000; ++trial) {
      auto [first, second] = anyPair(random, scale);
      const bool isConcave = trial % 4 == 0;
      if (isConcave)
        first.shape = random.star(8, scale);
      if (first.outline().radius + second.outline().radius > 0)
        continue;
      const Geometry a = inGeos(first.outline());
      const Geometry b = inGeos(second.outline());
      double distance = 0;
      double shared = 0;
      GEOSDistance(a.get(), b.get(), &distance);
      GEOSArea(Geometry(GEOSIntersection(a.get(), b.get()), GEOSGeom_destroy).get(), &shared);
      const Verdict untouched = distance > 1e-10 * scale ? Verdict::Apart : Verdict::Touch;
      const Verdict expected = shared > 1e-12 * scale * scale ? Verdict::Overlap : untouched;
      QCOMPARE(
          piecewiseTest(piecesOf(first.shape, first.placement()), piecesOf(second.shape, second.placement())),
          expected);
      if (isConcave)
        continue;
      const Contact contact = proximityOf(placed(first), placed(second)).contact;
      QCOMPARE(contact.verdict, expected);
      CHECK_NEAR(std::max(0.0, -contact.push.depth), distance, 1e-9 * scale);
    }
  }

  void theDifferenceIsTheHullOfAllDifferences() {
    RandomShapes random(13);
    for (int trial = 0; trial < 3'000; ++trial) {
      const auto [first, second] = anyPair(random, 1);
      const Outline difference = minkowskiDifference(placed(first), placed(second));
      QVERIFY(signedArea(difference.vertices) > -1e-12);
      for (int i = 0; i < 24; ++i) {
        const Vec2 way = direction(0.1 + pi * i / 12);
        CHECK_NEAR(project(difference, way).max,
                   project(placed(first), way).max - project(placed(second), way).min, 1e-12);
      }
    }
  }

  void sweepsAgreeWithFineSubsteps_data() { addScales(); }
  void sweepsAgreeWithFineSubsteps() {
    QFETCH(const double, scale);
    constexpr int substeps = 300;
    RandomShapes random(14);
    int hits = 0;
    for (int trial = 0; trial < 400; ++trial) {
      auto [first, second] = anyPair(random, scale);
      if (trial % 5 == 0)
        second.shape = random.star(7, scale);
      const Vec2 move = 3 * scale * direction(trial % 2 == 0 ? first.angle : random.between(-pi, pi));
      first.position = first.position - random.below(2) * move / 2;
      const std::vector<Convex> body = piecesOf(first.shape, first.placement());
      const std::vector<Convex> wall = piecesOf(second.shape, second.placement());
      const std::optional<Hit> hit = sweepPieces(body, move, wall).hit;
      const double seen = substepTest(body, move, substeps, wall).value_or(infinity);
      QVERIFY(hit.value_or(Hit{}).fraction <= seen);
      if (!hit || hit->fraction == 0)
        continue;
      ++hits;
      // Sub-steps may miss a graze. But the shapes do touch there, and a nudge along the normal tells which
      // way.
      const auto verdictAt = [&](double nudge) {
        return piecewiseTest(
            piecesOf(first.shape,
                     {first.position + hit->fraction * move + nudge * scale * hit->normal, first.angle}),
            wall);
      };
      QCOMPARE(verdictAt(0), Verdict::Touch);
      QVERIFY(verdictAt(1e-6) != Verdict::Overlap && verdictAt(-1e-6) != Verdict::Apart);
      if (overlapsAfter(body, std::min(1.0, hit->fraction + 1.0 / substeps) * move, wall))
        QVERIFY(seen - hit->fraction <= 1.0 / substeps + 1e-9);
    }
    QVERIFY(hits > 60);
  }

  void aBodyAgainstAWallOnlyHitsItIfItMovesIn() {
    const Convex body = box({0, 0}, {1, 1});
    const Convex wall = box({1, -5}, {1.1, 5});
    QCOMPARE(sweptTest(body, {9, 0}, wall).value_or(Hit{}).fraction, 0);
    QVERIFY(!sweptTest(body, {-9, 0}, wall) && !sweptTest(body, {0, 2}, wall) && !sweptTest(body, {}, wall));
  }

  // On a grid, corners meet corners and sides slide along sides, which random places never do.
  void aMirroredSweepGetsAMirroredAnswer_data() { addScales(); }
  void aMirroredSweepGetsAMirroredAnswer() {
    QFETCH(const double, scale);
    const std::vector<std::vector<Vec2>> outlines{{{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                                                  {{0, 0}, {2, 0}, {0, 1}},
                                                  {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                                                  {{0, 0}},
                                                  {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}};
    const std::array<Vec2 (*)(Vec2), 3> mirrors{[](Vec2 v) { return Vec2{-v.x, v.y}; },
                                                [](Vec2 v) { return Vec2{v.x, -v.y}; },
                                                [](Vec2 v) { return Vec2{v.y, v.x}; }};
    RandomShapes random(16);
    const auto point = [&](int reach) {
      return Vec2{1.0 * (random.below(2 * reach + 1) - reach), 1.0 * (random.below(2 * reach + 1) - reach)};
    };
    int hits = 0;
    for (int trial = 0; trial < 6'000; ++trial) {
      const std::array kinds{random.below(4), random.below(5)};
      const std::array places{point(3), Vec2{}};
      const Vec2 move = scale * point(4);
      const auto piecesIn = [&](Vec2 (*mirror)(Vec2), std::size_t which) {
        Polygon polygon;
        for (const Vec2 vertex : outlines[kinds.at(which)])
          polygon.vertices.push_back(scale * mirror(vertex));
        return piecesOf(polygon.vertices.size() == 1 ? Shape(Circle{scale}) : polygon,
                        {scale * mirror(places.at(which)), 0});
      };
      const auto same = [](Vec2 v) { return v; };
      const auto mirror = mirrors.at(trial % 3);
      const Hit hit = sweepPieces(piecesIn(same, 0), move, piecesIn(same, 1)).hit.value_or(Hit{2});
      const Hit image =
          sweepPieces(piecesIn(mirror, 0), mirror(move), piecesIn(mirror, 1)).hit.value_or(Hit{2});
      CHECK_NEAR(image.fraction, hit.fraction, 1e-7);
      if (piecewiseTest(piecesIn(same, 0), piecesIn(same, 1)) !=
          Verdict::Overlap)  // from within, no way is better
        CHECK_NEAR(length(image.normal - mirror(hit.normal)), 0, 1e-7);
      hits += 0 < hit.fraction && hit.fraction <= 1 ? 1 : 0;
    }
    QVERIFY(hits > 500);
  }

  void aBodyAtACornerOnlyHitsItIfItMovesIn() {
    const Convex body = box({-1, -1}, {0, 0});
    const Convex wall = box({0, 0}, {2, 2});
    for (const Vec2 move : {Vec2{1, -1}, {-1, 1}, {1, 0}, {0, 1}})
      QVERIFY(!sweptTest(body, move, wall));
    QCOMPARE(sweptTest(body, {2, 1}, wall).value_or(Hit{}).normal, (Vec2{-1, 0}));
  }

  void noRaySlipsThroughAVertex() {
    RandomShapes random(15);
    for (int trial = 0; trial < 2'000; ++trial) {
      const Outline shape = outlineOf(random.convexPolygon(5, 1));
      const Vec2 from = 3 * shape.vertices[trial % 5];
      CHECK_NEAR(castRay({from, -from}, shape).value_or(Hit{}).fraction, 2.0 / 3, 1e-9);
    }
  }

  void fittedShapesAgreeWithGeos() {
    RandomShapes random(16);
    for (int trial = 0; trial < 300; ++trial) {
      std::vector<Vec2> pixels{{0, 0}, {1, 0}, {0, 1}};
      for (int i = 0; i < trial % 30; ++i)
        pixels.push_back({1.0 * random.below(24), 1.0 * random.below(9)});
      const Outline hull = fitHull(pixels);
      const Geometry truth(GEOSConvexHull(inGeos({pixels}).get()), GEOSGeom_destroy);
      double area = 0;
      double radius = 0;
      GEOSArea(truth.get(), &area);
      const Geometry circle(GEOSMinimumBoundingCircle(truth.get(), &radius, nullptr), GEOSGeom_destroy);
      QCOMPARE(areaOf(hull), area);
      CHECK_NEAR(fitCircle(hull.vertices).radius, radius, 1e-9);
      for (int degrees = 0; degrees < 90; ++degrees)
        QVERIFY(areaOf(fitOrientedBox(hull.vertices)) <=
                areaOf(boxAlong(pixels, direction(toRadians(degrees)))) + 1e-9);
      for (const Outline& shape : {fitBox(pixels), fitOrientedBox(hull.vertices), fitCapsule(hull.vertices)})
        QVERIFY(std::ranges::all_of(
            pixels, [&](Vec2 p) { return contains({shape.vertices, shape.radius + 1e-6}, p); }));
    }
    CHECK_NEAR(areaOf(capsuleAlong(rectangleOf({{0, 4}, {0, 2}}).vertices, {1, 0})), 8 + pi, 1e-12);
  }
};

REBOND_SUITE(GjkTest)

}  // namespace rebond

#include "gjk_test.moc"
