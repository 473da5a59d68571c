#include "model/dynamics/rigid/totals.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

namespace rebond {

/// What must hold of any scene, at any size.
class RigidPropertiesTest : public QObject {
  Q_OBJECT

  static constexpr double g = 9.81;

  struct EnergyChange {
    double rise = 0;  ///< Over the lowest so far, as a share of the first.
    double loss = 0;
  };
  static EnergyChange energyChange(const Setup& setup, double seconds) {
    World world(setup.bodies, setup.joints, {});
    const double start = totalsOf(world).energy();
    double lowest = start;
    double rise = 0;
    for (int tick = 0; tick < 60 * seconds; ++tick) {
      world.step();
      const double energy = totalsOf(world).energy();
      lowest = std::min(lowest, energy);
      rise = std::isfinite(energy) ? std::max(rise, energy - lowest) : infinity;
    }
    return {rise / start, 1 - lowest / start};
  }
  static World played(const Setup& setup, double seconds, const SolverSettings& settings = {}) {
    World world(setup.bodies, setup.joints, settings);
    for (int tick = 0; tick < 60 * seconds; ++tick)
      world.step();
    return world;
  }
  static Body loose(Shape shape, Vec2 position, Vec2 velocity, double mass, double restitution = 0) {
    Body body = fixedBody(std::move(shape), position);
    body.isStatic = false;
    body.velocity = velocity;
    body.mass = mass;
    body.restitution = restitution;
    return body;
  }
  static void addSizes() {
    QTest::addColumn<double>("size");
    QTest::addColumn<int>("seed");
    for (int power = -2; power <= 2; ++power)
      QTest::addRow("1e%d m", power) << std::pow(10.0, power) << 20 + power;
  }

 private slots:
  void whatIsElasticKeepsItsEnergyForAMinute_data() { addSizes(); }
  void whatIsElasticKeepsItsEnergyForAMinute() {
    QFETCH(const double, size);
    QFETCH(const int, seed);
    RandomWorlds random(seed, size);
    for (const Setup& setup : {random.room(4), random.cradle(), random.linkage(3)}) {
      const EnergyChange change = energyChange(setup, 60);
      CHECK_NEAR(change.rise, 0, 0.01);
      CHECK_NEAR(change.loss, 0, 0.02);
    }
  }

  void nothingGainsEnergy_data() { addSizes(); }
  void nothingGainsEnergy() {
    QFETCH(const double, size);
    QFETCH(const int, seed);
    RandomWorlds random(seed, size);
    const double seconds = 4 * std::sqrt(size);  // several falls across the room
    for (int trial = 0; trial < 6; ++trial)
      CHECK_NEAR(energyChange(random.roughRoom(1 + random.below(8)), seconds).rise, 0, 0.01);
    Setup whip = random.linkage(5);
    whip.bodies.back().mass = 3'000;
    CHECK_NEAR(energyChange(whip, 3).rise, 0, 0.01);
  }

  void aWedgeOfUnlikeWallsGivesNoEnergy() {
    Setup setup{{loose(Circle{0.2}, {0, 6}, {}, 1), fixedBody(Polygon{{{0, 0}, {0.5, 5}, {1, 0}}}, {}),
                 fixedBody(Polygon{{{0, 0}, {-0.5, 5}, {-1, 0}}}, {})}};
    setup.bodies[1].restitution = 1;
    setup.bodies[2].restitution = 0.2;
    CHECK_NEAR(energyChange(setup, 3).rise, 0, 0.01);
  }

  // Its joints press the other links against it, so that its rounds of hits take very many passes.
  void aLinkThatEngulfsItsChainGivesNoEnergy() {
    for (const double radius : {100.0, 200.0, 1e3}) {
      Setup setup = chain(10);
      setup.bodies.erase(setup.bodies.begin());  // the floor
      std::get<Capsule>(setup.bodies[4].shape).radius = radius;
      CHECK_NEAR(energyChange(setup, 0.5).rise, 0, 0.01);
    }
  }

  // The struck ball leaves along the line of the centres, with that part of the velocity.
  void aCutBallLeavesAlongTheCentres_data() { addSizes(); }
  void aCutBallLeavesAlongTheCentres() {
    QFETCH(const double, size);
    QFETCH(const int, seed);
    Random random(seed);
    for (int trial = 0; trial < 10; ++trial) {
      const double cut = random.between(-1, 1);
      const double speed = size * random.between(5, 100);
      const Setup setup{{loose(Circle{size / 2}, {-size * random.between(2, 3), 0}, {speed, 0}, 1, 1),
                         loose(Circle{size / 2}, {0, size * std::sin(cut)}, {}, 1, 1)}};
      const Vec2 velocity = played(setup, 1, {.gravity = {}}).solverBodies()[1].velocity;
      CHECK_NEAR(length(velocity / speed - std::cos(cut) * direction(cut)), 0, 0.01);
    }
  }

  // After Galperin: each pair of hits turns (√M V, √m v) by twice the angle whose tangent is √(m/M).
  void aLightBlockSendsAHeavyOneBack() {
    for (const double mass : {100.0, 1e4, 1e6}) {
      const Setup setup{{loose(Box{}, {3, 0}, {-1, 0}, mass, 1), loose(Box{}, {1, 0}, {}, 1, 1),
                         fixedBody(Box{{1, 3}}, {-0.5, 0})}};
      const double angle = std::atan(1 / std::sqrt(mass));
      CHECK_NEAR(played(setup, 5, {.gravity = {}}).solverBodies()[0].velocity.x,
                 -std::cos(2 * angle * std::ceil(std::floor(pi / angle) / 2)), 1e-6);
    }
  }

  void lightBodiesCarryHeavyOnes_data() { addSizes(); }
  void lightBodiesCarryHeavyOnes() {
    QFETCH(const double, size);
    const double seconds = 2 * std::sqrt(size);
    const Box box{{size, size}};
    for (const double drop : {0.0, 2.0}) {
      const Setup stack{{loose(box, {0, (1.5 + drop) * size}, {}, 3'000), loose(box, {0, size / 2}, {}, 1),
                         fixedBody(Box{{9 * size, size}}, {0, -size / 2})}};
      CHECK_NEAR(played(stack, seconds).bodies()[0].centre.y / size, 1.5, 0.01);
    }
    Setup chain;
    for (int i = 1; i <= 6; ++i) {
      chain.bodies.push_back(loose(Circle{size / 4}, {i * size, 6 * size}, {}, i == 6 ? 1'000 : 1));
      chain.bodies.back().name = std::to_string(i);
      chain.joints.push_back({Joint::Kind::Distance,
                              std::to_string(i),
                              i == 1 ? "" : std::to_string(i - 1),
                              {},
                              i == 1 ? Vec2{0, 6 * size} : Vec2{},
                              size});
    }
    CHECK_NEAR(worstStretch(played(chain, seconds)) / size, 0, 1e-3);
    CHECK_NEAR(energyChange(chain, seconds).loss, 0, 0.02);
  }

  void aFloorOfTilesActsAsOneBody_data() { addSizes(); }
  void aFloorOfTilesActsAsOneBody() {
    QFETCH(const double, size);
    QFETCH(const int, seed);
    RandomWorlds random(seed, size);
    for (int trial = 0; trial < 24; ++trial) {
      const double tilt = random.below(2) * random.between(-0.3, 0.3);
      const double friction = random.below(2) * random.between(0, 0.3);
      const Transform slope({}, tilt);
      const auto slab = [&](Interval along, double depth) {
        Body made =
            fixedBody(Box{{along.size(), depth}}, slope.toWorld({along.centre(), -depth / 2}), friction);
        made.angle = tilt;
        return made;
      };
      Body body = random.freeBody({});
      body.angle = body.restitution = 0;
      body.friction = friction;
      body.position = slope.toWorld(
          {0, -boundsOf(body.outline()).y.min - 0.003 * std::min(size, 1.0)});  // as after a landing
      body.angle = tilt;
      body.velocity = slope.turn({random.between(-3, 3) * std::sqrt(g * size), 0});
      Setup tiled{{body}};
      for (Interval tile{0, -30 * size}; tile.max < 30 * size;) {
        tile = {tile.max, tile.max + size * random.between(0.2, 2)};
        tiled.bodies.push_back(slab(tile, size * random.between(0.2, 2)));
      }
      const SolverSettings settings{.substeps = size >= 1 ? trial % 2 : 0};
      const World whole =
          played({{body, slab({-30 * size, 30 * size}, size)}}, 1.5 * std::sqrt(size), settings);
      const World cut = played(tiled, 1.5 * std::sqrt(size), settings);
      CHECK_NEAR(length(cut.bodies()[0].centre - whole.bodies()[0].centre) / size, 0, 0.03);
    }
  }

  // With no friction, a dead hit on the ramp keeps the part of the velocity that is along it.
  void aBoxThatHasSunkGoesUpARamp() {
    for (const double start : {-1.0, -1.003, -1.0071}) {
      const Setup setup{{loose(Box{{0.4, 0.2}}, {start, 0.096}, {1.5, 0}, 1),
                         fixedBody(Box{{9, 1}}, {0, -0.5}),
                         fixedBody(Polygon{{{0, 0}, {4, 0}, {4, 0.4}}}, {})}};
      QVERIFY(played(setup, 1.5).bodies()[0].centre.x > 0.5);
    }
  }

  void noSpeedPassesAWall_data() { addSizes(); }
  void noSpeedPassesAWall() {
    QFETCH(const double, size);
    QFETCH(const int, seed);
    RandomWorlds random(seed, size);
    for (int trial = 0; trial < 60; ++trial) {
      Setup setup;
      for (const double way : {-1, 1})
        setup.bodies.insert(setup.bodies.end(),
                            {fixedBody(Box{{9 * size, size / 1000}}, {0, 4 * way * size}),
                             fixedBody(Box{{size / 1000, 9 * size}}, {4 * way * size, 0})});
      Body& body = setup.bodies.emplace_back(random.freeBody({}));
      const double pace = std::pow(10, random.between(1, 6));  // sizes a second
      body.velocity = pace * size * direction(random.between(-pi, pi));
      body.spin = random.below(2) * pace;
      body.restitution = random.below(3) / 2.0;
      const int substeps = trial % 4 == 0 ? 0 : 1;
      const Vec2 end = played(setup, substeps == 0 ? 0.05 : 1, {.substeps = substeps}).bodies()[4].centre;
      QVERIFY(boundsAround({}, {4 * size, 4 * size}).contains(end));
    }
  }

  void aFlightIsExactUnlessItIsOneSubstep() {
    const Setup setup{{loose(Circle{0.1}, {}, {0, 3}, 1)}};
    CHECK_NEAR(played(setup, 2).bodies()[0].centre.y, 6 - 2 * g, 1e-9);
    CHECK_NEAR(played(setup, 2).solverBodies()[0].velocity.y, 3 - 2 * g, 1e-9);
    CHECK_NEAR(played(setup, 2, {.substeps = 1}).bodies()[0].centre.y, 6 - g * (2 + 1.0 / 60), 1e-9);
  }

  void substepsAreManyForFewAndOneForThousands() {
    const auto substepsOf = [](const Setup& setup, const SolverSettings& settings = {}) {
      return World(setup.bodies, setup.joints, settings).beginTick();
    };
    QVERIFY(substepsOf(stack(3)) > 1);
    QCOMPARE(substepsOf(pile(2'000)), 1);
    QCOMPARE(substepsOf(pile(2'000), {.substeps = 5}), 5);
    for (const SolverSettings& weakened :
         {SolverSettings{.iterations = 2}, {.warmStarting = false}, {.correction = false}})
      QCOMPARE(substepsOf(stack(3), weakened), 1);
  }
};

REBOND_SUITE(RigidPropertiesTest)

}  // namespace rebond

#include "rigid_properties_test.moc"
