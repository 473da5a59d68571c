#include "model/core/transform.h"
#include "model/integrators/comparison.h"
#include "tests/support/suite.h"

namespace rebond {

class IntegratorsTest : public QObject {
  Q_OBJECT

  template <class Acceleration>
  static State integrate(Method method, const Acceleration& acceleration, State state, double h, int steps) {
    for (int i = 0; i < steps; ++i)
      state = stepWith(method, acceleration, state, i * h, h);
    return state;
  }

  static double distance(const State& a, const State& b) {
    return length(a.position - b.position) + length(a.velocity - b.velocity);
  }

 private slots:
  void fallByHand() {
    const Projectile fall{1, 9.81};
    const auto height = [&](Method method, int steps) {
      return integrate(method, fall, {}, 1.0 / 30, steps).position.y;
    };
    for (const auto& [steps, euler, exact, semiImplicit] :
         {std::tuple(1, 0.0, -0.00545, -0.0109), std::tuple(2, -0.0109, -0.0218, -0.0327),
          std::tuple(30, -4.7415, -4.905, -5.0685)}) {
      CHECK_NEAR(height(Method::Euler, steps), euler, 1e-12);
      CHECK_NEAR(height(Method::SemiImplicit, steps), semiImplicit, 1e-12);
      CHECK_NEAR(fall.exact({}, steps / 30.0).position.y, exact, 1e-12);
      for (const Method method : {Method::Verlet, Method::Midpoint, Method::Rk4})
        CHECK_NEAR(height(method, steps), exact, 1e-12);
    }
  }

  void verletKeepsItsOrderWithDrag() {
    const auto error = [](int steps) {
      return std::abs(
          integrate(Method::Verlet, LinearDrag{1, 0, 1}, {{}, {10, 0, 0}}, 1.0 / steps, steps).velocity.x -
          10 / std::numbers::e);
    };
    CHECK_NEAR(error(10), 6.615e-3, 1e-6);
    CHECK_NEAR(error(20), 1.592e-3, 1e-6);
  }

  void rungeKuttaStages() {
    const auto growth = [](double, Vec3, Vec3 velocity) { return velocity; };
    CHECK_NEAR(integrate(Method::Rk4, growth, {{}, {1, 0, 0}}, 1, 1).velocity.x, 2.708333, 1e-6);
  }

  void springStability() {
    const Spring spring{1, 4 * pi * pi, 0};
    const State start{{1, 0, 0}, {}};
    const auto ratio = [&](Method method) {
      return spring.energy(integrate(method, spring, start, 1.0 / 30, 150)) / spring.energy(start);
    };
    CHECK_NEAR(ratio(Method::Euler), 626, 0.5);
    CHECK_NEAR(ratio(Method::SemiImplicit), 0.988, 5e-4);
    CHECK_NEAR(ratio(Method::Midpoint), 1.075, 5e-4);
    CHECK_NEAR(ratio(Method::Rk4), 0.9998, 5e-5);
  }

  void measuredOrder_data() {
    QTest::addColumn<Method>("method");
    QTest::addColumn<double>("order");
    QTest::newRow("euler") << Method::Euler << 1.0;
    QTest::newRow("semi-implicit") << Method::SemiImplicit << 1.0;
    QTest::newRow("verlet") << Method::Verlet << 2.0;
    QTest::newRow("midpoint") << Method::Midpoint << 2.0;
    QTest::newRow("rk4") << Method::Rk4 << 4.0;
  }

  void measuredOrder() {
    QFETCH(const Method, method);
    QFETCH(const double, order);
    const auto measured = [&](const auto& acceleration, const State& start, const State& end) {
      return std::log2(distance(integrate(method, acceleration, start, 0.01, 130), end) /
                       distance(integrate(method, acceleration, start, 0.005, 260), end));
    };
    const State thrown{{1, 2, 3}, {4, 5, -6}};
    const State pulled{{1, 0, 0}, {-2, 0, 0}};
    const LinearDrag drag{2, 9.81, 3};
    const Spring spring{2, 30, 1};
    CHECK_NEAR(measured(drag, thrown, drag.exact(thrown, 1.3)), order, 0.05);
    CHECK_NEAR(measured(spring, pulled, spring.exact(pulled, 1.3)), order, 0.05);
    // x = sin 3t solves this one, which depends on time, position and velocity.
    const auto driven = [](double t, Vec3 x, Vec3 v) {
      return Vec3{3 * std::cos(3 * t) - 8 * std::sin(3 * t), 0, 0} - x - v;
    };
    CHECK_NEAR(measured(driven, {{}, {3, 0, 0}}, {{std::sin(3.9), 0, 0}, {3 * std::cos(3.9), 0, 0}}), order,
               0.05);
  }

  void closedFormsSolveTheirEquations() {
    const std::vector<System> systems{Projectile{2, 9.81},
                                      LinearDrag{2, 9.81, 3},
                                      LinearDrag{1, 9.81, 0},
                                      LinearDrag{1, 9.81, 1e-12},
                                      LinearDrag{1, 9.81, 0.004},
                                      LinearDrag{1, 9.81, 200},
                                      Spring{2, 8, 0},
                                      Spring{2, 8, 3},
                                      Spring{2, 8, 8},
                                      Spring{2, 8, 8 - 1e-12},
                                      Spring{2, 8, 8 + 1e-12},
                                      Spring{2, 8, 20},
                                      Spring{1, 1, 1000},
                                      Spring{1, 0, 2},
                                      Spring{1, 0, 0}};
    for (const System& system : systems) {
      const State start = std::holds_alternative<Spring>(system) ? State{{1.5, 0, 0}, {-2, 0, 0}}
                                                                 : State{{1, 2, 3}, {4, 5, -6}};
      Comparison fine(system, start, 1e-4, std::array{Method::Rk4});
      QVERIFY(distance(fine.exact(), start) == 0);
      while (fine.steps() < 20'000)
        fine.advance();
      CHECK_NEAR(distance(fine.exact(), fine.runners()[0].state), 0, 1e-9);
    }
  }

  void energyIsMechanical() {
    QCOMPARE(energyOf(Projectile{2, 10}, {{7, 3, 1}, {1, 2, 2}}), 69);
    QCOMPARE(energyOf(Spring{2, 8, 1}, {{0.5, 0, 0}, {3, 0, 0}}), 10);
  }
};

REBOND_SUITE(IntegratorsTest)

}  // namespace rebond

#include "integrators_test.moc"
