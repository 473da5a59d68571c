#include "model/dynamics/emitter.h"
#include "model/shapes/convex.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"

namespace rebond {

class ParticlesTest : public QObject {
  Q_OBJECT

  static Particle flown(Particle particle, const Surroundings& around, double h, int steps) {
    for (int step = 0; step < steps; ++step)
      moveParticle(particle, around, step * h, h);
    return particle;
  }

  static Obstacle obstacleOf(const Outline& convex, double restitution, double friction) {
    return {convex, boundsOf(convex), restitution, friction};
  }

 private slots:
  void forcesAddUp() {
    // Weight (0, -10), buoyancy (0, 15), drag -2 (1, 3) and wind 2 (4, 0) make (6, -1).
    const Surroundings around{{true, true, true, true, false}, 10, 1.5, 2, 4};
    const Particle next = flown({{}, {1, 3}}, around, 0.1, 1);
    CHECK_NEAR(length(next.velocity - Vec2{1.6, 2.9}), 0, 1e-12);
    CHECK_NEAR(length(next.position - Vec2{0.16, 0.29}), 0, 1e-12);
    QCOMPARE(flown({{}, {1, 3}}, {{}, 10, 1.5, 2, 4, 1}, 0.1, 1).velocity, (Vec2{1, 3}));
  }

  void theClosedFormIsTheLimitOfSmallSteps() {
    for (const bool drags : {false, true}) {
      const Surroundings around{{true, true, drags, true, false}, 9.81, 0.3, 1.7, -2};
      const Particle start{{1, 2}, {3, 8}};
      const Particle fine = flown(start, around, 1e-6, 1'500'000);
      CHECK_NEAR(length(freeFlight(start, around, 1.5).position - fine.position), 0, 2e-5);
      CHECK_NEAR(length(freeFlight(start, around, 1.5).velocity - fine.velocity), 0, 2e-5);
    }
  }

  void theCountSettlesAtRateTimesLifetime() {
    Emitter emitter(3);
    for (int step = 1; step <= 600; ++step) {
      emitter.step({{}, {1, 1}, 2'500, 2}, {}, 0, 1.0 / 60);
      if (step == 60)  // none has died yet
        QCOMPARE(emitter.particles().size(), 2'500U);
    }
    CHECK_NEAR(static_cast<double>(emitter.particles().size()), 5'000, 80);
  }

  void aBounceTurnsTheNormalPartOnly() {
    Surroundings around;
    around.obstacles = {obstacleOf(rectangleOf({{-9, 9}, {-1, 0}}), 0.5, 0)};
    const Particle after = flown({{0, 1}, {3, -2}}, around, 1, 1);  // it lands half-way through the step
    CHECK_NEAR(length(after.velocity - Vec2{3, 1}), 0, 1e-5);
    CHECK_NEAR(length(after.position - Vec2{3, 0.5}), 0, 1e-5);
  }

  void aParticleSlidesDownASlope() {
    Surroundings around{{true}, 10};
    around.obstacles = {obstacleOf(outlineOf(Box{{100, 2}}, {{}, -pi / 6}), 0, 0)};
    const Particle after = flown({1.00001 * direction(pi / 3), {}}, around, 1.0 / 600, 600);
    CHECK_NEAR(length(after.velocity), 5, 0.01);  // g sin 30° for a second
  }

  void noParticleEndsInsideAShape() {
    RandomShapes random(17);
    for (int trial = 0; trial < 60; ++trial) {
      Surroundings around{{true}, 9.81};
      for (int i = 0; i < 4; ++i)
        around.obstacles.push_back(obstacleOf(random.body(1).outline(), random.between(0, 1), 0.2));
      Emitter emitter(trial);
      for (int step = 0; step < 150; ++step)
        emitter.step({{0, 4}, {1, 0.1}, 60, 3, trial % 2 == 0 ? 2.0 : 90.0, -pi / 2, 0.3}, around, 0,
                     1.0 / 60);
      for (const Particle& particle : emitter.particles()) {
        for (const Obstacle& obstacle : around.obstacles)
          QVERIFY(!contains(obstacle.convex, particle.position));
      }
    }
  }
};

REBOND_SUITE(ParticlesTest)

}  // namespace rebond

#include "particles_test.moc"
