#include "views/labs/platformer/platformer.h"

#include "model/collision/gjk.h"
#include "model/dynamics/platformer/game.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"

namespace rebond {

class PlatformerTest : public QObject {
  Q_OBJECT

  static constexpr Tuning usual{.g = 30};
  static constexpr Keys right{.right = true};

  static Body hero(Vec2 feet, Vec2 velocity = {}, Shape shape = Box{{0.6, 0.9}}) {
    Body body = plainBody("Player", std::move(shape), feet + Vec2{0, 0.45});
    body.velocity = velocity;
    return body;
  }
  static Body slab(Interval x, Interval y, Vec2 velocity = {}, double spin = 0) {
    Body body = plainBody("", Box{{x.size(), y.size()}}, {x.centre(), y.centre()});
    body.velocity = velocity;
    body.spin = spin;
    return body;
  }
  static void play(Game& game, int ticks, Keys keys = {}) {
    for (int tick = 0; tick < ticks; ++tick)
      game.step(keys);
  }
  static Tuning without(bool Tuning::* cure) {
    Tuning tuning = usual;
    tuning.*cure = false;
    return tuning;
  }
  /// By GJK and EPA, which the game does not use.
  static double deepestIn(const Game& game) {
    double deepest = 0;
    const Platform& player = game.platforms()[game.player()];
    for (const Platform& platform : game.platforms()) {
      for (const Convex& piece : platform.pieces()) {
        if (platform.isSolid() && meet(platform.bounds(), player.bounds()))
          deepest = std::max(deepest, proximityOf(piece, player.pieces()[0]).contact.push.depth);
      }
    }
    return deepest;
  }

 private slots:
  void aBoxKeepsItsSpeedAtEverySeam() {
    std::vector<Body> level{hero({10.5, -0.01})};
    for (int i = 0; i < 21; ++i)
      level.push_back(slab({1.0 * i, i + 1.0}, {-1, 0}));
    for (const double speed : {0.3, -0.3, 3.0, -9.0}) {
      level[0].velocity.x = speed;
      Game game(level, usual, 0);
      play(game, 60);
      QCOMPARE(game.hero().velocity.x, speed);
      CHECK_NEAR(length(game.hero().position - Vec2{10.5 + speed, 0.45}), 0, 1e-9);
    }
    level[0].velocity.x = 0.3;
    Game caught(level, without(&Tuning::deepestFirst), 0);
    play(caught, 60);
    CHECK_NEAR(caught.hero().position.x, 10.7, 1e-9);
  }

  void aRiderStaysInPlace() {
    for (const Vec2 velocity : {Vec2{2, 0}, Vec2{-1, -6}, Vec2{0, 3}, Vec2{40, 0}}) {
      Game game({hero({0.5, 0}), slab({-2, 2}, {-1, 0}, velocity)}, usual, 70);
      for (int tick = 0; tick < 600; ++tick) {
        game.step({});
        CHECK_NEAR(length(game.hero().position - game.bodyNow(1).position - Vec2{0.5, 0.95}), 0, 1e-9);
      }
    }
    Game left({hero({0.5, 0}), slab({-2, 2}, {-1, 0}, {2, 0})}, without(&Tuning::carries), 0);
    play(left, 30);
    QCOMPARE(left.hero().position.x, 0.5);
  }

  void aJumpFromAMovingPlatformLandsOnTheSameSpot() {
    Game game({hero({0.5, 0}), slab({-2, 2}, {-1, 0}, {3, 0})}, usual, 0);
    play(game, 5);
    play(game, 70, {.jump = true});
    QVERIFY(game.score().jumpHeight > 2 && game.hero().footing);
    CHECK_NEAR(game.hero().position.x - game.bodyNow(1).position.x, 0.5, 1e-9);
  }

  void aTurningPlatformCarriesWithNoDrift() {
    Vec2 point{2, 0};
    for (int tick = 0; tick < 600; ++tick)
      point = carriedAlong(point, {{}, tick / 60.0}, {{}, (tick + 1) / 60.0});
    CHECK_NEAR(length(point), 2, 1e-12);

    // Its lower right corner rests on a plank that rises under it, 2 m from the pivot.
    Game game({hero({1.7, 0.1}), slab({-3, 3}, {-0.1, 0.1}, {}, 0.2)}, usual, 0);
    play(game, 2);
    for (int tick = 0; tick < 200; ++tick) {
      game.step({});
      QVERIFY(game.hero().footing.has_value());
      CHECK_NEAR(length(game.platforms()[1].placement().toLocal(game.hero().position + Vec2{0.3, -0.45}) -
                        Vec2{2, 0.1}),
                 0, 1e-4);
    }
  }

  void slopesHoldAndAreRunWithoutHops() {
    for (const Shape& shape :
         std::vector<Shape>{Box{{0.6, 0.9}}, Circle{0.45}, Capsule{{0, -0.2}, {0, 0.2}, 0.25}}) {
      const std::vector level{hero({0, 0.3}, {}, shape), plainBody("", Box{{60, 0.01}}, {}, -35)};
      Game game(level, usual, 0);
      play(game, 60);
      const Vec2 rest = game.hero().position;
      QCOMPARE(rest.x, 0);
      for (int tick = 0; tick < 300; ++tick) {
        game.step({});
        CHECK_NEAR(length(game.hero().position - rest), 0, 1e-9);
      }
      for (int tick = 0; tick < 240; ++tick) {
        game.step({.left = tick >= 120, .right = tick < 120});
        QVERIFY(game.hero().footing.has_value());
      }
      Game sliding(level, without(&Tuning::holdsOnSlopes), 0);
      play(sliding, 60);
      CHECK_NEAR(length(sliding.hero().velocity), 30 * std::sin(toRadians(35)), 1e-6);
    }
  }

  void nothingPassesAThinWall() {
    for (const double speed : {60.0, 600.0, 1e6}) {
      const std::vector level{hero({0.5, 0}, {speed, 0}), slab({6, 6.01}, {0, 3}), slab({-1, 1e6}, {-1, 0})};
      Game game(level, usual, 0);
      play(game, 20);
      CHECK_NEAR(game.hero().position.x, 5.7, 1e-9);
      Game ghost(level, without(&Tuning::substeps), 0);
      play(ghost, 20);
      QVERIFY(ghost.hero().position.x > 7);
    }
  }

  void jumpsForgive() {
    const auto jumpsAfterLedge = [](int late, int coyoteTicks) {
      Game game({hero({0, 0}), slab({-2, 2}, {-1, 0})}, {.g = 30, .coyoteTicks = coyoteTicks}, 0);
      while (game.hero().footing)
        game.step(right);
      play(game, late, right);
      game.step({.jump = true});
      return game.hero().jumps == 1;
    };
    QVERIFY(jumpsAfterLedge(5, 6) && !jumpsAfterLedge(6, 6) && !jumpsAfterLedge(0, 0));

    // The fall n (n + 1) / 2 x g h² first passes 0.95 m at tick 15.
    const auto jumpsOnLanding = [](int pressedAt, int bufferTicks) {
      Game game({hero({0, 0.95}), slab({-2, 2}, {-1, 0})}, {.g = 30, .bufferTicks = bufferTicks}, 0);
      play(game, pressedAt);
      play(game, 100, {.jump = true});
      return game.hero().jumps;
    };
    QCOMPARE(jumpsOnLanding(8, 7), 1);
    QCOMPARE(jumpsOnLanding(7, 7), 0);
    QCOMPARE(jumpsOnLanding(14, 0), 0);

    const auto heightIfHeld = [](int ticks, const Tuning& tuning) {
      Game game({hero({0, 0}), slab({-2, 2}, {-1, 0})}, tuning, 0);
      play(game, ticks, {.jump = true});
      play(game, 60);
      return game.score().jumpHeight;
    };
    constexpr double full = 11.5 * 11.5 / 60 - 11.5 / 120;  // v²/2g, less semi-implicit Euler's v h / 2
    CHECK_NEAR(heightIfHeld(40, usual), full, 1e-9);
    CHECK_NEAR(heightIfHeld(1, without(&Tuning::variableJump)), full, 1e-9);
    QVERIFY(heightIfHeld(3, usual) < full / 2);
  }

  void aCoinIsTakenWithoutAPush() {
    Body coin = plainBody("", Circle{0.2}, {2, 0.5});
    coin.layer = coinLayer;
    Game game({hero({0, 0}, {4, 0}), coin, slab({-2, 9}, {-1, 0})}, usual, 0);
    play(game, 60);
    QVERIFY(game.platforms()[1].isTaken);
    CHECK_NEAR(game.hero().position.x, 4, 1e-9);
  }

  void aPressCrushesAndAWedgeOnlyStops() {
    Game pressed({hero({0, 0}, {6, 0}), slab({-2, 9}, {-0.01, 0}), slab({6, 7}, {0, 1}),
                  slab({3, 9}, {3, 4}, {0, -1})},
                 usual, 0);
    play(pressed, 130);
    QCOMPARE(pressed.score().crushes, 1);
    QCOMPARE(pressed.hero().position.x, 0);

    Game wedged({hero({0, 0}), slab({-2, 30}, {-1, 0}), plainBody("", Box{{20, 0.2}}, {10, 1}, -3)}, usual,
                0);
    play(wedged, 300, right);
    QCOMPARE(wedged.score().crushes, 0);
    QVERIFY(wedged.hero().velocity.x <= 1);  // what one tick of running adds
    QVERIFY(wedged.hero().position.x > 9 && wedged.hero().position.x < 10 && deepestIn(wedged) < 1e-8);
  }

  void aSteepSlopeStopsARunOnce() {
    Game game({hero({0, 0}), slab({-2, 9}, {-1, 0}), plainBody("", Polygon{{{3, 0}, {4, 0}, {4, 3}}}, {})},
              usual, 0);
    play(game, 120, right);
    QCOMPARE(game.score().stops, 1);
    CHECK_NEAR(length(game.hero().position - Vec2{2.7, 0.45}), 0, 1e-6);
  }

  void aWallThatMovesAlongDoesNotHoldAJumpBack() {
    Game game({hero({0.7, 0}), slab({-2, 2}, {-1, 0}, {3, 0}), slab({1, 2}, {0, 9}, {3, 0})}, usual, 0);
    play(game, 5);
    play(game, 3, {.right = true, .jump = true});
    play(game, 70, {.jump = true});
    CHECK_NEAR(game.hero().position.x - game.bodyNow(1).position.x, 0.7, 1e-6);
  }

  void aLiftIsNoFallAndCatchesUpAJump() {
    Game sinking({hero({0, 0}), slab({-2, 2}, {-1, 0}, {0, -3})}, {.g = 30, .comesBackFromFalls = true}, 0);
    play(sinking, 600);
    QCOMPARE(sinking.score().falls, 0);
    CHECK_NEAR(sinking.hero().position.y, 0.45 - 30, 1e-6);

    // Relative to the lift it is an ordinary jump, of 2 v / g = 46 ticks.
    Game rising({hero({0, 0}), slab({-2, 2}, {-1, 0}, {0, 15})}, usual, 0);
    play(rising, 5);
    play(rising, 48, {.jump = true});
    QVERIFY(rising.hero().jumps == 1 && rising.hero().footing);
  }

  void tenMinutesOfRandomPlayStayOutOfTheWalls() {
    std::vector<Body> level = openingLevel();
    level.insert(level.end(), {slab({-1, 21}, {10, 10.05}), slab({-1, 21}, {-1.05, -1}),
                               slab({9, 9.02}, {3.8, 8}), slab({14, 14.4}, {-1, 1}, {1.4, 0}, 0.5)});
    for (const auto& [speed, shape] : {std::pair<double, Shape>(6, Box{{0.6, 0.9}}),
                                       {45, Box{{0.6, 0.9}}},
                                       {12, Capsule{{0, -0.2}, {0, 0.2}, 0.25}}}) {
      level[0].shape = shape;
      Game game(level, {.g = 30, .runSpeed = speed, .jumpSpeed = 10 + speed / 2}, 144);
      RandomShapes random(5);
      Keys keys;
      Bounds visited;
      for (int tick = 0; tick < 36'000; ++tick) {
        if (random.below(15) == 0)
          keys = {random.below(3) == 0, random.below(2) == 0, random.below(2) == 0};
        const Vec2 from = game.hero().position;
        const int crushes = game.score().crushes;
        game.step(keys);
        const Vec2 to = game.hero().position;
        visited.include(to);
        CHECK_NEAR(deepestIn(game), 0, 1e-8);
        const bool crossesThinWall = (from.x < 9) != (to.x < 9) && Interval{4, 7.8}.contains(from.y) &&
                                     Interval{4, 7.8}.contains(to.y);
        QVERIFY(!crossesThinWall || game.score().crushes > crushes);
      }
      QVERIFY((Interval{0, 20}.contains(visited.x) && Interval{-1, 10}.contains(visited.y)));
      QVERIFY(visited.x.size() > 19 && visited.y.size() > 6);
    }
  }
};

REBOND_SUITE(PlatformerTest)

}  // namespace rebond

#include "platformer_test.moc"
