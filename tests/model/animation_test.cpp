#include "model/animation/blending.h"
#include "model/animation/route.h"
#include "tests/support/suite.h"

namespace rebond {

class AnimationTest : public QObject {
  Q_OBJECT

  static void checkAt(Vec2 point, Vec2 expected) { CHECK_NEAR(length(point - expected), 0, 1e-12); }

 private slots:
  void aQuarterTurnIsAnticlockwise() {
    checkAt(spun({2, 1}, pi / 4, 2), {-1, 2});
    checkAt(onCircle({1, 1}, 2, pi, 1).position, {1, 3});
  }

  void aChildIsTurnedByBothAngles() {
    checkAt(childToWorld({1, 0}, {{2, 0}, pi / 2}, {{10, 20}, pi / 2}), {9, 22});
  }

  void theOrderOfOperationsMatters() {
    using enum Operation;
    const Placement placement{{2, 1}, pi / 2, {3, 0}};
    checkAt(placed({1, 0}, {Scale, Rotate, Translate}, placement), {3, 2});
    checkAt(placed({1, 0}, {Rotate, Scale, Translate}, placement), {3, 1});
    checkAt(placed({1, 0}, {Translate, Rotate, Scale}, placement), {0, 4});
  }

  void aRouteIsTravelledByDistanceOrBySides() {
    const Route triangle({{0, 0}, {4, 0}, {4, 0}, {4, 3}, {0, 0}});
    QCOMPARE(triangle.lap(), 12);
    checkAt(atEvenSpeed(triangle, 2, 3).position, {4, 2});
    checkAt(atEvenSpeed(triangle, 2, 9).position, {4, 2});
    checkAt(atEvenTimes(triangle, 2, 3).position, {4, 1.5});
  }

  void aSmoothLoopGoesThroughItsCorners() {
    const std::vector<Vec2> square{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const std::vector<Vec2> loop = smoothLoop(square);
    checkAt(loop[loop.size() / 4], square[1]);
    checkAt(loop[loop.size() / 8], {0.625, 0.625});  // (9 (p1 + p2) - p0 - p3) / 16
  }

  void easingKeepsTheKeys() {
    const std::array<Keyframe, 3> keys{{{0, {0, 0}}, {2, {16, 0}}, {3, {16, 8}}}};
    for (const auto& [easing, x] : {std::pair(Easing::Linear, 4.0), std::pair(Easing::In, 1.0),
                                    std::pair(Easing::Out, 7.0), std::pair(Easing::InOut, 2.5)}) {
      checkAt(betweenKeys(keys, easing, 0.5), {x, 0});
      for (const Keyframe& key : keys)
        checkAt(betweenKeys(keys, easing, key.time), key.position);
    }
  }

  void theShortWayCrossesTheSeam() {
    CHECK_NEAR(toDegrees(turned(toRadians(350), toRadians(10), 0.5, false)), 180, 1e-9);
    CHECK_NEAR(toDegrees(turned(toRadians(350), toRadians(10), 0.5, true)), 360, 1e-9);
    CHECK_NEAR(toDegrees(turned(toRadians(-170), toRadians(170), 1, true)), -190, 1e-9);
  }

  void picturesChangeOnTheirVeryTick() {
    for (int tick = 0; tick < 2'000; ++tick)
      QCOMPARE(scrolled(tick * (1.0 / 60), 10, 4, 0, {1, 1, 1}).picture, tick / 6 % 4);
    QCOMPARE(scrolled(3, 0, 4, 6, {1, 3, 9}).shifts, (std::array<double, 3>{18, 6, 2}));
  }

  void onlyTheForcesFeelTheWind() {
    TwoJumps jumps{{1.5, 5}, 5, -0.8};
    for (int tick = 1; tick <= 120; ++tick)
      jumps.step(tick / 60.0, 1.0 / 60);
    checkAt(jumps.drawn, {3, 0});
    checkAt(jumps.x, {1.4, 0});
    checkAt(jumps.exactAt(2), {1.4, 0});
  }
};

REBOND_SUITE(AnimationTest)

}  // namespace rebond

#include "animation_test.moc"
