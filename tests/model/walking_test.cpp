#include "model/dynamics/platformer/game.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

namespace rebond {

class WalkingTest : public QObject {
  Q_OBJECT

  static Body playerOf(Shape shape, Vec2 position) {
    Body body = fixedBody(std::move(shape), position);
    body.name = "player";
    return body;
  }

  /// From x = -`reach` to `reach` or more, in facets of up to 50°.
  static std::vector<Vec2> profileOf(RandomShapes& random, double size, double reach) {
    std::vector<Vec2> profile{{-reach, 0}};
    while (profile.back().x < reach) {
      const double run = size * std::pow(10, random.between(-1.3, 0.5));
      const double angle = std::array{0.0, 45.0, -45.0, 50.0, -50.0, random.between(-50, 50)}.at(
          std::min(random.below(10), 5));
      profile.push_back(profile.back() + run * Vec2{1, std::tan(toRadians(angle))});
    }
    return profile;
  }

  /// As one concave body, as columns side by side, or as ramps that stand on blocks.
  static std::vector<Body> groundUnder(std::vector<Vec2> profile, int way, double size) {
    const double bottom = std::ranges::min(profile, {}, &Vec2::y).y - size;
    if (way == 0) {
      profile.insert(profile.end(), {{profile.back().x, bottom}, {profile.front().x, bottom}});
      return {fixedBody(Polygon{profile}, {})};
    }
    std::vector<Body> bodies;
    for (std::size_t i = 1; i < profile.size(); ++i) {
      const Vec2 a = profile[i - 1];
      const Vec2 b = profile[i];
      const double low = std::min(a.y, b.y);
      if (way == 2 && a.y != b.y)
        bodies.push_back(fixedBody(Polygon{{a, b, {a.y < b.y ? b.x : a.x, low}}}, {}));
      bodies.push_back(fixedBody(
          Polygon{{{a.x, way == 2 ? low : a.y}, {b.x, way == 2 ? low : b.y}, {b.x, bottom}, {a.x, bottom}}},
          {}));
    }
    return bodies;
  }

 private slots:
  void anyWalkableGroundIsCrossedAtFullSpeed_data() {
    QTest::addColumn<double>("size");
    QTest::addColumn<int>("seed");
    for (int power = -2; power <= 2; ++power)
      QTest::addRow("1e%d m", power) << std::pow(10.0, power) << 30 + power;
  }
  void anyWalkableGroundIsCrossedAtFullSpeed() {
    QFETCH(const double, size);
    QFETCH(const int, seed);
    RandomShapes random(seed);
    for (int trial = 0; trial < 54; ++trial) {
      const std::vector<Vec2> profile = profileOf(random, size, 16 * size);
      std::vector<Body> level = groundUnder(profile, trial % 3, size);
      const std::array<Shape, 3> shapes{Box{size * Vec2{0.6, 1}}, Circle{0.4 * size},
                                        Capsule{{0, -0.2 * size}, {0, 0.2 * size}, 0.25 * size}};
      const double start = size * random.between(-2, 2);
      level.push_back(
          playerOf(shapes.at(trial / 3 % 3), {start, std::ranges::max(profile, {}, &Vec2::y).y + size}));
      const double way = random.below(2) == 0 ? -1 : 1;
      const double speed = size * std::pow(10, random.between(0.4, 1.6));
      level.back().velocity.x = trial % 2 == 0 ? 0 : way * size;  // it may land on the run
      Game game(level,
                {.g = std::array{30 * size, 9.81 * std::sqrt(size)}.at(random.below(2)), .runSpeed = speed},
                0);
      int ticks = 0;
      for (; !game.hero().footing && ticks < 1'000; ++ticks)
        game.step({});
      CHECK_NEAR(game.hero().position.x / size, (start + ticks * level.back().velocity.x / 60) / size, 1e-9);
      for (int tick = 0; way * game.hero().position.x < 12 * size; ++tick) {
        const double before = game.hero().position.x;
        game.step({.left = way < 0, .right = way > 0});
        QVERIFY2(game.hero().footing.has_value(), qPrintable(QString("In the air, in trial %1").arg(trial)));
        if (tick >= 6)  // the run-up
          CHECK_NEAR(60 * (game.hero().position.x - before) / speed, way, 1e-9);
      }
      QCOMPARE(game.score().stops + game.score().crushes, 0);
    }
  }

  void aStepIsStillAWall() {
    Game game({playerOf(Box{{0.6, 1}}, {0, 0.5}), fixedBody(Box{{20, 1}}, {0, -0.5}),
               fixedBody(Box{{2, 0.11}}, {3, 0.055})},
              {.g = 30}, 0);
    for (int tick = 0; tick < 60; ++tick)
      game.step({.right = true});
    CHECK_NEAR(length(game.hero().position - Vec2{1.7, 0.5}), 0, 1e-9);
  }

  void aCutJumpIsAsHighAboveAnyLift() {
    const auto heightAbove = [](double liftSpeed) {
      Body lift = fixedBody(Box{{4, 1}}, {0, -0.5});
      lift.velocity.y = liftSpeed;
      Game game({playerOf(Box{{0.6, 1}}, {0, 0.5}), lift}, {.g = 30}, 0);
      double highest = 0;
      for (int tick = 0; tick < 40; ++tick) {
        game.step({.jump = Interval{5, 7}.contains(tick)});
        highest = std::max(highest, game.hero().position.y - game.bodyNow(1).position.y - 1);
      }
      return highest;
    };
    // Three steps at 11, 10.5 and 10 m/s; then 10 is halved, and each step takes 0.5 off.
    for (const double liftSpeed : {0.0, 3.0, 15.0})
      CHECK_NEAR(heightAbove(liftSpeed), (31.5 + 4.5 * 10 / 2) / 60, 1e-9);
  }
};

REBOND_SUITE(WalkingTest)

}  // namespace rebond

#include "walking_test.moc"
