#include "model/core/transform.h"
#include "model/dynamics/impact_ball.h"
#include "model/dynamics/snapping_ball.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"

namespace rebond {

class BounceTest : public QObject {
  Q_OBJECT

  using Air = ImpactBall::Air;

  static Court ground(double g, double restitution, double restSpeed = 0) {
    return {g, 0, restitution, 0, restSpeed, Response::Bounce, {{Surface::Kind::Ground, {0, 1}}}};
  }
  static Surface slope(double degrees) {
    return {Surface::Kind::Slope, perpendicular(direction(toRadians(degrees)))};
  }

  template <class Method>
  static Ball played(Method method, const Court& court, double h, double duration) {
    for (int i = 0; i < std::lround(duration / h); ++i)
      method.step(court, i * h, h);
    return method.ball();
  }
  static Ball exact(Vec2 position, Vec2 velocity, const Court& court, double duration, double h = 0.01) {
    return played(ImpactBall({position, velocity}, Air::Exact), court, h, duration);
  }

 private slots:
  void theTutorialBall() {
    const Court court = ground(9.8, 0.7, 0.5);
    const Ball start{{0, 4.8}, {0.5, 0}};
    CHECK_NEAR(exact(start.position, start.velocity, court, 3).peaks.at(0), 2.352, 1e-12);
    for (const auto& [rate, peak] : {std::pair(144, 2.344), std::pair(60, 2.266), std::pair(13, 2.140)})
      CHECK_NEAR(played(SnappingBall(start), court, 1.0 / rate, 3).peaks.at(0), peak, 5e-4);
    // It lands at 9.70 m/s, and its ninth rebound would be the first under 0.5 m/s.
    const Ball rested = exact(start.position, start.velocity, court, 10);
    QCOMPARE(rested.peaks.size(), 8);
    CHECK_NEAR(rested.restTime.value_or(0),
               std::sqrt(2 * 4.8 / 9.8) * (1 + 1.4 * (1 - std::pow(0.7, 8)) / 0.3), 1e-12);
    CHECK_NEAR(rested.position.x, 5, 1e-10);
    QVERIFY(played(SnappingBall(start), court, 1.0 / 60, 10).restTime.has_value());
  }

  void timeOfImpactGainsNoEnergy() {
    for (const double h : {1.0 / 60, 0.25, 5.0}) {
      const Ball ball = played(ImpactBall({{0, 5}, {}}, Air::FrozenForTheStep), ground(9.81, 1), h, 120);
      QCOMPARE(ball.peaks.size(), 50);
      for (const double peak : ball.peaks)
        CHECK_NEAR(peak, 5, 1e-9);
      QVERIFY(!ball.restTime);
    }
  }

  void endlessBouncesEndInFiniteTime() {
    for (const double h : {0.001, 1.0 / 60, 2.5}) {
      const Ball ball = exact({0, 1}, {}, ground(9.81, 0.8), 5, h);
      QCOMPARE(ball.peaks.size(), 50);
      for (std::size_t i = 0; i < ball.peaks.size(); ++i)
        CHECK_NEAR(ball.peaks[i] / std::pow(0.64, i + 1), 1, 1e-9);
      CHECK_NEAR(ball.restTime.value_or(0), 4.063713, 1e-6);
      QVERIFY(ball.position == Vec2{} && ball.velocity == Vec2{});
    }
    QVERIFY(!played(SnappingBall({{0, 1}, {}}), ground(9.81, 0.8), 1.0 / 60, 10).restTime);
    CHECK_NEAR(exact({0, 5}, {}, ground(10, 0), 2).restTime.value_or(0), 1, 1e-12);
    QCOMPARE(exact({}, {}, ground(10, 0.5), 1).restTime, 0);
  }

  void restitutionIsNormalAndOnlyOnApproach() {
    Court court = ground(10, 0.5);
    QVERIFY((court.bounced({3, -4}, court.fixed[0]) == Vec2{3, 2}));
    QVERIFY((court.bounced({3, 4}, court.fixed[0]) == Vec2{3, 4}));
    CHECK_NEAR(length(court.bounced({0, -4}, slope(45)) - Vec2{-3, -1}), 0, 1e-12);
    QVERIFY((court.bounced({0, -4}, {Surface::Kind::Paddle, {0, 1}, 0, 2}) == Vec2{0, 5}));
    court.friction = 0.25;
    QVERIFY((court.bounced({3, -4}, court.fixed[0]) == Vec2{1.5, 2}));
    QVERIFY((court.bounced({1, -4}, court.fixed[0]) == Vec2{0, 2}));
  }

  void frictionStopsASlideOrHoldsOnASlope() {
    Court court = ground(10, 0);
    court.friction = 0.5;
    CHECK_NEAR(exact({}, {4, 0}, court, 3).position.x, 1.6, 1e-12);
    court.fixed.push_back(slope(26));  // tan 26 is just under 0.5, and tan 27 just over
    const Vec2 held = 5 * direction(toRadians(26));
    CHECK_NEAR(length(exact(held, {}, court, 2).position - held), 0, 1e-9);
    court.fixed.back() = slope(27);
    const Vec2 along = direction(toRadians(27));
    CHECK_NEAR(length(exact(5 * along, {}, court, 2).position), 5 - 20 * (along.y - 0.5 * along.x), 1e-6);
  }

  void withoutSeparationTheBallSinks() {
    Court court = ground(9.81, 0.5);
    court.response = Response::NoSeparation;
    QVERIFY(played(SnappingBall({{0, 2}, {}}), court, 1.0 / 30, 10).position.y < -0.1);
  }

  /// With a tiny step the naive ball is an independent check of the exact one, air, friction and all.
  void theExactBallIsTheLimitOfSmallSteps() {
    Court court = ground(9.81, 0.7);
    court.air = 0.3;
    court.friction = 0.1;
    court.fixed.insert(court.fixed.end(), {slope(20), {Surface::Kind::Wall, {1, 0}, -3}});
    court.paddle = Paddle{{-2.5, -1}, 0.2, 0.5, 0.8};
    const Ball start{{2, 3}, {-1, 0}};
    const Ball truth = exact(start.position, start.velocity, court, 4);
    QVERIFY(truth.bounces >= 3);
    CHECK_NEAR(length(played(SnappingBall(start), court, 1e-5, 4).position - truth.position), 0, 2e-3);
    CHECK_NEAR(
        length(played(ImpactBall(start, Air::FrozenForTheStep), court, 1e-4, 4).position - truth.position), 0,
        2e-3);
  }

  void noCourtLetsTheBallOutOrGivesItEnergy() {
    RandomShapes random(8);
    for (int trial = 0; trial < 300; ++trial) {
      Court court = ground(9.81, random.below(3) == 0 ? random.below(2) : random.between(0, 0.95),
                           random.below(2) * 0.4);
      court.air = random.below(2) * random.between(0, 2);
      court.friction = random.below(2) * random.between(0, 1);
      court.response = random.below(8) == 0 ? Response::Stop : Response::Bounce;
      court.fixed.insert(court.fixed.end(), {slope(random.between(1, 45)),
                                             {Surface::Kind::Wall, {1, 0}, -2},
                                             {Surface::Kind::Wall, {-1, 0}, -2}});
      if (trial % 2 == 1)
        court.paddle = Paddle{{-1.5, 0.5}, 0.3, 0.5, random.below(3) * 0.7};
      ImpactBall ball({{random.between(-2, 2), 3}, {random.between(-8, 8), 0}},
                      trial % 4 < 2 ? Air::Exact : Air::FrozenForTheStep);
      double energy = infinity;
      for (int i = 0; i < 300; ++i) {
        ball.step(court, i * 0.05, 0.05);
        for (const Surface& surface : court.fixed)
          QVERIFY2(surface.clearance(ball.ball().position) > -1e-6,
                   qPrintable(QString("trial %1, step %2").arg(trial).arg(i)));
        const double before =
            std::exchange(energy, squaredLength(ball.ball().velocity) / 2 + 9.81 * ball.ball().position.y);
        QVERIFY(trial % 4 != 0 || energy <= before + 1e-6);
      }
    }
  }
};

REBOND_SUITE(BounceTest)

}  // namespace rebond

#include "bounce_test.moc"
