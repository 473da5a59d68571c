#include "model/core/transform.h"
#include "model/integrators/accuracy.h"
#include "model/integrators/comparison.h"
#include "model/integrators/forces.h"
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
                                      Spring{1, 0, 0},
                                      Orbit{1, 300},
                                      Orbit{1, 20},
                                      Orbit{1, 77 * std::sqrt(14.0) / 2},
                                      Orbit{1, 0}};
    for (const System& system : systems) {
      const State start = std::holds_alternative<Spring>(system) ? State{{1.5, 0, 0}, {-2, 0, 0}}
                                                                 : State{{1, 2, 3}, {4, 5, -6}};
      Comparison fine(system, start, 1e-4, std::array{Method::Rk4});
      QVERIFY(distance(fine.truth(), start) == 0);
      while (fine.ticks() < 20'000)
        fine.advance();
      CHECK_NEAR(distance(fine.truth(), fine.runners()[0].state), 0, 1e-9);
    }
  }

  void closedFormsAgreeWithTheReference() {
    std::vector<std::pair<System, State>> cases;
    for (const double degrees : {0.0, 0.01, -20.0, 90.0, 150.0, 179.0}) {
      for (const double g : {9.81, 0.0, -3.0})
        cases.emplace_back(Pendulum{1, g, 2},
                           State{{toRadians(g < 0 ? 180 - std::abs(degrees) - 0.5 : degrees), 0, 0}, {}});
    }
    for (const double speed :
         {0.3, 1.0, 1.3, std::numbers::sqrt2, 2.5})  // from a narrow ellipse to an escape
      cases.emplace_back(Orbit{1, 1}, State{{1, 0, 0}, speed * Vec3{0.28, 0.768, 0.576}});
    for (const double damping : {1.0, 8.0, 20.0})
      cases.emplace_back(Spring{2, 8, damping}, State{{1, 0, 0}, {3, 0, 0}});
    cases.emplace_back(LinearDrag{2, 9.81, 3}, State{{1, 2, 3}, {4, 5, -6}});
    cases.emplace_back(Projectile{2, 9.81}, State{{1, 2, 3}, {4, 5, -6}});
    for (const auto& [system, start] : cases) {
      Reference reference(start);
      for (const double t : {0.0, 0.01, 0.7, 3.0, 9.0})
        CHECK_NEAR(distance(exactState(system, start, t).value_or(State{}), reference.advanceTo(system, t)),
                   0, 1e-7);
    }
  }

  void aLargeSwingTakesLonger() {
    const Pendulum pendulum{1, 9.81, 1};
    const double quarter = pi / 2 / std::sqrt(9.81);
    QVERIFY(pendulum.exact({{pi / 2, 0, 0}, {}}, 1.180335 * quarter).position.x > 0);
    QVERIFY(pendulum.exact({{pi / 2, 0, 0}, {}}, 1.180345 * quarter).position.x < 0);
    QCOMPARE(pendulum.exact({{pi, 0, 0}, {}}, 100).position.x, pi);
  }

  void theReferenceFollowsAQuadraticFall() {
    const QuadraticDrag fall{2, 9.81, 0.3};
    const double limit = std::sqrt(2 * 9.81 / 0.3);
    const State end = Reference({}).advanceTo(fall, 4);
    CHECK_NEAR(end.velocity.y, -limit * std::tanh(9.81 * 4 / limit), 1e-11);
    CHECK_NEAR(end.position.y, -limit * limit / 9.81 * std::log(std::cosh(9.81 * 4 / limit)), 1e-11);
    QCOMPARE(fall.terminalVelocity(), -limit);
  }

  void theReferenceGivesUpOnABlowUp() {
    const Custom runaway{1, [](double, Vec3, Vec3 v) { return Vec3{v.x * v.x, 0, 0}; }};  // v = 1 / (1 - t)
    Reference reference({{}, {1, 0, 0}});
    CHECK_NEAR(reference.advanceTo(runaway, 0.9).velocity.x, 10, 1e-9);
    QVERIFY(!isFinite(reference.advanceTo(runaway, 2)));
  }

  void forcesAddUpToTheAcceleration() {
    const State state{{0.6, -2, 1}, {3, 4, -1}};
    for (const System& system : {System(Projectile{2, 9}), System(LinearDrag{2, 9, 3}),
                                 System(QuadraticDrag{2, 9, 3}), System(Orbit{2, 5})}) {
      const Vec3 acceleration =
          std::visit([&](const auto& known) { return known(0, state.position, state.velocity); }, system);
      CHECK_NEAR(length(secondLaw(forcesOn(system, 0, state, false), 2) - acceleration), 0, 1e-12);
    }
    // Level with the pivot, a bob falls at g and is pulled inwards at L w^2.
    CHECK_NEAR(length(secondLaw(forcesOn(Pendulum{2, 9, 3}, 0, {{pi / 2, 0, 0}, {2, 0, 0}}, false), 2) -
                      Vec3{-12, -9, 0}),
               0, 1e-12);
    QVERIFY(secondLaw(forcesOn(Projectile{2, 9}, 0, {}, true), 2) == Vec3{});
  }

  void aHeldBodyStartsLate() {
    Comparison drop(Projectile{1, 10}, {{0, 20, 0}, {}}, 0.5, std::array{Method::Verlet}, 2);
    for (const double height : {20.0, 20.0, 20.0, 18.75, 15.0}) {
      QCOMPARE(drop.truth().position.y, height);
      QCOMPARE(drop.runners()[0].state.position.y, height);
      drop.advance();
    }
  }

  void theStudyFitsTheOrder_data() { measuredOrder_data(); }
  void theStudyFitsTheOrder() {
    QFETCH(const Method, method);
    QFETCH(const double, order);
    for (const System& system :
         {System(Spring{1, 9.87, 0}), System(Pendulum{1, 9.81, 1}), System(QuadraticDrag{1, 9.81, 0.1})})
      CHECK_NEAR(AccuracyStudy(
                     system, {{1, 0, 0}, {std::holds_alternative<QuadraticDrag>(system) ? 5.0 : 0, 0, 0}}, 6)
                     .convergence(method)
                     .order.value_or(0),
                 order, 0.15);
    QCOMPARE(AccuracyStudy(Projectile{1, 9.81}, {}, 2).convergence(method).isExact, order > 1);
  }

  void theCostOfAFallFollowsFromItsError() {
    // Euler's error is g h t / 2, so over one second with g = 10 it takes 5 / accuracy steps.
    const AccuracyStudy study(Projectile{1, 10}, {}, 1);
    QCOMPARE(study.cost(Method::Euler, 0.0101).evaluations, 496);
    CHECK_NEAR(study.cost(Method::Euler, 1e-6).evaluations, 5e6, 1e3);
    QVERIFY(study.cost(Method::Euler, 1e-6).isEstimate);
    QCOMPARE(study.cost(Method::Rk4, 1e-6).evaluations, 32);
  }

  void energyIsMechanical() {
    QCOMPARE(energyOf(Projectile{2, 10}, {{7, 3, 1}, {1, 2, 2}}), 69);
    QCOMPARE(energyOf(Spring{2, 8, 1}, {{0.5, 0, 0}, {3, 0, 0}}), 10);
  }
};

REBOND_SUITE(IntegratorsTest)

}  // namespace rebond

#include "integrators_test.moc"
