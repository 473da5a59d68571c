#include "model/collision/contact_points.h"
#include "model/collision/sat.h"
#include "model/dynamics/rigid/exact_motion.h"
#include "model/dynamics/rigid/totals.h"
#include "model/scene/inputs.h"
#include "model/shapes/inertia.h"
#include "tests/support/box2d_world.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"

namespace rebond {

class RigidTest : public QObject {
  Q_OBJECT

  static constexpr double g = 9.81;
  static constexpr SolverSettings weightless{.gravity = {}};

  static Body body(Shape shape, Vec2 position, Vec2 velocity = {}, double restitution = 0,
                   double friction = 0.5) {
    return {.name = "",
            .shape = std::move(shape),
            .position = position,
            .velocity = velocity,
            .mass = {},
            .restitution = restitution,
            .friction = friction};
  }
  static Body ground(double friction = 0.5) {
    Body floor = body(Box{{60, 1}}, {0, -0.5}, {}, 0, friction);
    floor.isStatic = true;
    return floor;
  }
  static World played(const Setup& setup, int ticks, const SolverSettings& settings = {}) {
    World world(setup.bodies, setup.joints, settings);
    for (int tick = 0; tick < ticks; ++tick)
      world.step();
    return world;
  }
  static double farthestMove(const Setup& setup, const World& world) {
    double farthest = 0;
    for (std::size_t i = 0; i < setup.bodies.size(); ++i)
      farthest = std::max(farthest, length(world.bodyNow(i).position - setup.bodies[i].position));
    return farthest;
  }
  static double energyOf(const World& world) { return totalsOf(world).kinetic + totalsOf(world).potential; }

 private slots:
  void inertiaMatchesASumOverSmallSquares() {
    for (const Shape& shape :
         std::vector<Shape>{Box{{2, 1}}, Circle{0.8}, Capsule{{-0.5, 0.1}, {0.7, 0.4}, 0.4},
                            Polygon{{{-1, -1}, {1, -1}, {1, 0}, {0, 0}, {0, 1}, {-1, 1}}}}) {
      const Outline outline = outlineOf(shape);
      const Vec2 centre = centroidOf(outline);
      double sum = 0;
      int count = 0;
      for (int i = 0; i < 300 * 300; ++i) {
        const int row = i / 300;
        if (const Vec2 point{(i % 300 - 149.5) / 100, (row - 149.5) / 100}; contains(outline, point)) {
          sum += squaredLength(point - centre);
          ++count;
        }
      }
      CHECK_NEAR(inertiaPerKilogram(outline), sum / count, 1e-3);
    }
  }

  void aSideGivesTwoPointsAndACornerOne() {
    const Convex floor = hullOf(Box{{4, 2}}, {{0, -1}, 0});
    const auto pointsWith = [&](const Convex& other) {
      return contactPoints(floor, other, separatingAxisTest(floor, other).push, 0.02);
    };
    const ContactPoints overhang = pointsWith(hullOf(Box{{2, 1}}, {{1.5, 0.49}, 0}));
    QCOMPARE(overhang.count, 2U);
    CHECK_NEAR(length(overhang.points[0].at - Vec2{2, -0.005}), 0, 1e-12);
    CHECK_NEAR(length(overhang.points[1].at - Vec2{0.5, -0.005}), 0, 1e-12);
    const ContactPoints corner = pointsWith(hullOf(Box{{1, 1}}, {{0.3, std::sqrt(0.5) - 0.01}, pi / 4}));
    QCOMPARE(corner.count, 1U);
    CHECK_NEAR(length(corner.points[0].at - Vec2{0.3, -0.005}), 0, 1e-12);
    QCOMPARE(pointsWith(hullOf(Capsule{{-1, 0}, {1, 0}, 0.5}, {{0, 0.49}, 0})).count, 2U);
    const ContactPoints upright = pointsWith(hullOf(Capsule{{0, 0}, {0, 1}, 0.5}, {{1, 0.49}, 0}));
    QCOMPARE(upright.count, 1U);
    CHECK_NEAR(length(upright.points[0].at - Vec2{1, -0.005}), 0, 1e-12);
  }

  void unequalMassesLeaveAtTheTextbookSpeeds() {
    for (const Shape& shape : std::vector<Shape>{Circle{0.5}, Box{{1, 1}}, Box{{2, 0.5}}}) {
      for (const auto& [m, e] : {std::pair(1.0, 1.0), {3.0, 1.0}, {0.1, 0.5}, {50.0, 0.0}}) {
        Setup setup{{body(shape, {-3, 0}, {2, 0}, e), body(shape, {0, 0}, {-0.5, 0})}};
        setup.bodies[0].mass = 1;
        setup.bodies[1].mass = m;
        const std::array expected{(2 - 0.5 * m - m * e * 2.5) / (1 + m), (2 - 0.5 * m + e * 2.5) / (1 + m)};
        const World world = played(setup, 120, weightless);
        const std::optional<ExactMotion> exact = exactMotionOf(played(setup, 0, weightless));
        for (std::size_t i = 0; i < 2; ++i) {
          CHECK_NEAR(length(world.solverBodies()[i].velocity - Vec2{expected.at(i), 0}), 0, 1e-9);
          CHECK_NEAR(world.solverBodies()[i].spin, 0, 1e-9);
          CHECK_NEAR(exact.value_or(ExactMotion{}).velocityAt(i, 2), expected.at(i), 1e-12);
        }
      }
    }
  }

  void anyHitKeepsMomentumAndASpringyOneEnergy() {
    RandomShapes random(3);
    const std::vector<Shape> shapes{Circle{0.6}, Box{{1.4, 0.7}}, Capsule{{-0.4, 0}, {0.4, 0}, 0.3},
                                    Polygon{{{-0.6, -0.4}, {0.7, -0.3}, {0, 0.6}}}};
    for (int trial = 0; trial < 400; ++trial) {
      const bool isSpringy = trial % 2 == 0;
      Setup setup;
      for (const double side : {-1, 1}) {
        Body& made = setup.bodies.emplace_back(body(
            shapes[random.below(4)], {1.5 * side, random.between(-0.2, 0.2)},
            {-side * random.between(1, 3), 0}, isSpringy ? 1 : random.between(0, 1), isSpringy ? 0 : 0.5));
        made.angle = random.between(-pi, pi);
        made.spin = random.between(-2, 2);
        made.mass = random.between(0.5, 5);
      }
      const Totals before = totalsOf(played(setup, 0, weightless));
      const World world = played(setup, 120, weightless);
      const Totals after = totalsOf(world);
      QVERIFY(world.solverBodies()[0].velocity != setup.bodies[0].velocity);
      CHECK_NEAR(length(after.momentum - before.momentum), 0, 1e-12);
      CHECK_NEAR(totalsOf(played(setup, 120, {.gravity = {}, .correction = false})).angularMomentum,
                 before.angularMomentum, 1e-9);
      if (isSpringy)
        CHECK_NEAR(after.kinetic / before.kinetic, 1, 1e-9);
    }
  }

  void aBallComesBackToItsHeightTimesESquared() {
    for (const double e : {1.0, 0.7}) {
      World world({body(Circle{0.5}, {0, 5.5}, {}, e), ground()}, {}, {});
      std::vector<double> peaks;
      for (int tick = 0; tick < 1200; ++tick) {
        const double rise = world.solverBodies()[0].velocity.y;
        world.step();
        if (rise > 0.1 && world.solverBodies()[0].velocity.y <= 0.1)
          peaks.push_back(world.bodies()[0].centre.y - 0.5);
      }
      CHECK_NEAR(peaks.at(0), 5 * e * e, e == 1 ? 0.005 : 0.1);  // a hit is seen up to a tick late
      if (e == 1)
        CHECK_NEAR(peaks.at(8), 5, 0.005);
      else
        CHECK_NEAR(length(world.solverBodies()[0].velocity), 0, 1e-9);
    }
  }

  void aHitRunsDownARowAndABallBouncesOnACrate() {
    Setup row{{body(Circle{0.5}, {-2, 0}, {1, 0}, 1)}};
    for (int i = 0; i < 4; ++i)
      row.bodies.push_back(body(Circle{0.5}, {0.999 * i, 0}, {}, 1));
    const World world = played(row, 120, weightless);
    for (std::size_t i = 0; i < 5; ++i)
      CHECK_NEAR(world.solverBodies()[i].velocity.x, i == 4 ? 1 : 0, 1e-9);
    for (const double mass : {0.3, 50.0}) {
      Setup drop{{body(Circle{0.3}, {0, 3.3}, {}, 1), body(Box{}, {0, 0.5}), ground()}};
      drop.bodies[0].mass = mass;
      CHECK_NEAR(played(drop, 77).bodies()[0].centre.y, 3.3, 0.02);
    }
  }

  void slidingStartsWhereTheTangentIsTheFriction() {
    for (const double mu : {0.2, 0.5, 0.9}) {
      const Setup holding = incline(std::atan(mu) - toRadians(0.1), mu);
      CHECK_NEAR(farthestMove(holding, played(holding, 600)), 0, 1e-4);
      for (const double excess : {0.1, 10.0}) {
        const double angle = std::atan(mu) + toRadians(excess);
        const double speed = g * (std::sin(angle) - mu * std::cos(angle));
        CHECK_NEAR(length(played(incline(angle, mu), 60).solverBodies()[0].velocity), speed, 1e-4);
        CHECK_NEAR(exactMotionOf(played(incline(angle, mu), 0)).value_or(ExactMotion{}).velocityAt(0, 1),
                   speed, 1e-12);
      }
    }
    CHECK_NEAR(length(played(incline(0.3, 0.9), 60, {.friction = false}).solverBodies()[0].velocity),
               g * std::sin(0.3), 1e-4);
  }

  void aSlidingDiscEndsRollingAtTwoThirds() {
    const World world = played({{body(Circle{0.5}, {0, 0.5}, {3, 0}), ground()}}, 60);
    CHECK_NEAR(world.solverBodies()[0].velocity.x, 2, 1e-6);
    CHECK_NEAR(world.solverBodies()[0].spin, -4, 1e-6);
  }

  void aStackAndAPyramidStandForAMinute() {
    Setup cubes{{ground()}};
    for (int i = 0; i < 10; ++i)
      cubes.bodies.push_back(body(Box{}, {0, i + 0.5}));
    for (const Setup& setup : {stack(10), cubes, pyramid(20)}) {
      const World world = played(setup, 3600);
      CHECK_NEAR(farthestMove(setup, world), 0, 0.05);
      CHECK_NEAR(totalsOf(world).kinetic, 0, 1e-6);
      CHECK_NEAR(deepestOverlap(world.contacts()), 0, 0.0051);
    }
  }

  void eachSwitchHasItsUse() {
    const auto sunk = [](const SolverSettings& settings) {
      return farthestMove(stack(10), played(stack(10), 120, settings));
    };
    QVERIFY(sunk({.warmStarting = false}) > 2 * sunk({}));
    QVERIFY(sunk({.warmStarting = false, .correction = false}) > 2 * sunk({.warmStarting = false}));
    QVERIFY(sunk({.iterations = 100, .warmStarting = false}) < sunk({.warmStarting = false}));
  }

  void aPendulumKeepsItsPeriodLengthAndEnergy() {
    Setup setup{{body(Circle{0.1}, {2, 0})}, {{Joint::Kind::Distance, "bob", "", {}, {}, 2}}};
    setup.bodies[0].name = "bob";
    setup.bodies[0].mass = 1;
    const double period = 1.18034 * 2 * pi * std::sqrt(2 / g);  // released at 90 degrees
    const World world = played(setup, static_cast<int>(std::lround(3 * period * 60)));
    CHECK_NEAR(length(world.bodies()[0].centre - Vec2{2, 0}), 0, 0.05);
    CHECK_NEAR(worstStretch(world), 0, 1e-3);
  }

  void aChainHoldsAndGainsNoEnergy() {
    World world = played(chain(10), 0);
    const double start = energyOf(world);
    for (int tick = 0; tick < 1800; ++tick) {
      world.step();
      QVERIFY(energyOf(world) < 1.01 * start && worstStretch(world) < 0.08);
    }
  }

  void layersMeetThemselvesAndLayerZero() {
    for (const auto& [a, b, meets] : {std::tuple(1, 1, true), {0, 2, true}, {1, 2, false}}) {
      Setup setup = headOn();
      setup.bodies[0].layer = a;
      setup.bodies[1].layer = b;
      QCOMPARE(played(setup, 120, weightless).solverBodies()[1].velocity.x > 0, meets);
    }
  }

  void aConcaveBowlHoldsABall() {
    Body bowl = body(Polygon{{{-2, 2}, {0, 0}, {2, 2}, {2, -1}, {-2, -1}}}, {});
    bowl.isStatic = true;
    CHECK_NEAR(length(played({{body(Circle{0.5}, {0.6, 3}), bowl}}, 600).bodies()[0].centre -
                      Vec2{0, std::sqrt(0.5)}),
               0, 0.008);
  }

  void anEditLeavesTheOtherBodiesAlone() {
    World world = played(stack(10), 100, {.substeps = 4});  // the automatic number depends on every body
    World edited = world;
    edited.edit(Splice{1, 0, {body(Circle{0.3}, {4, 3})}}, {});
    for (int tick = 0; tick < 20; ++tick) {
      world.step();
      edited.step();
    }
    QVERIFY(edited.bodyNow(11) == world.bodyNow(10));
  }

  void aPullStaysWithItsBody() {
    const Scene pulled{.lab = "sandbox",
                       .bodies = stack(3).bodies,
                       .parameters = {},
                       .hand = {.tug = MouseJoint{2, {}, {}}}};
    const auto bodyAfter = [&](const Splice& splice) {
      return applied(pulled, {.splice = splice}).hand.tug.value_or(MouseJoint{99, {}, {}}).body;
    };
    QCOMPARE(bodyAfter({1, 0, {ground()}}), 3U);
    QCOMPARE(bodyAfter({0, 1, {}}), 1U);
    QCOMPARE(bodyAfter({3, 1, {}}), 2U);
    QCOMPARE(bodyAfter({2, 1, {}}), 99U);
  }

  // Box2D rounds its polygons by a centimetre and works in floats, hence 5 cm, 5 cm/s and 0.05 rad/s.
  void simpleScenesAgreeWithBox2d() {
    Setup pendulum{{body(Box{{2, 0.2}}, direction(-1.2))}, {{Joint::Kind::Pin, "bar", "", {-1, 0}, {}}}};
    pendulum.bodies[0].name = "bar";
    pendulum.bodies[0].angle = -1.2;
    Setup swing{{body(Circle{0.2}, 2 * direction(-1.2))}, {{Joint::Kind::Distance, "bob", "", {}, {}, 2}}};
    swing.bodies[0].name = "bob";
    const std::vector<std::pair<Setup, double>> scenes{
        {headOn(), 0},
        {{{body(Circle{0.5}, {-2, 0.4}, {2, 0}, 0.8), body(Circle{0.5}, {})}}, 0},
        {{{body(Box{}, {0, 0.5}, {4, 0}), ground()}}, g},
        {{{body(Circle{0.5}, {0, 2}, {3, 0}), ground()}}, g},
        {incline(toRadians(35), 0.5), g},
        {stack(2), g},
        {pendulum, g},
        {swing, g}};
    for (const auto& [setup, gravity] : scenes) {
      const World ours = played(setup, 120, {.gravity = {0, -gravity}});
      Box2dWorld theirs(setup, gravity);
      for (int tick = 0; tick < 120; ++tick)
        theirs.step();
      for (std::size_t i = 0; i < setup.bodies.size(); ++i) {
        CHECK_NEAR(length(ours.bodyNow(i).position - theirs.positionOf(i)), 0, 0.05);
        CHECK_NEAR(length(ours.bodyNow(i).velocity - theirs.velocityOf(i)), 0, 0.05);
        CHECK_NEAR(ours.bodyNow(i).spin, theirs.spinOf(i), 0.05);
      }
    }
  }
};

REBOND_SUITE(RigidTest)

}  // namespace rebond

#include "rigid_test.moc"
