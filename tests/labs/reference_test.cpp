#include "model/core/random.h"
#include "tests/support/suite.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/labs/registry.h"
#include "views/run/timeline.h"

namespace rebond {

/// The reference, on forces as a teacher types them.
class ReferenceTest : public QObject {
  Q_OBJECT

  static Scene sceneOf(const QString& ax, double duration, Parameters more = {}) {
    more.insert({{"system", std::string("custom")},
                 {"ax", ax.toStdString()},
                 {"ay", std::string("0")},
                 {"duration", duration},
                 {"h", 0.05},
                 {"methods", Choices{"rk4"}},
                 {"x0", 0.0},
                 {"y0", 0.0},
                 {"vx0", 0.0},
                 {"vy0", 0.0}});
    return findLab(labSpecs(), "integrators").defaultScene(more);
  }
  /// In 20 calls, so that no call's end falls near a switch.
  static State endOf(const QString& ax, double duration, Parameters more = {}) {
    const IntegratorsSetup setup(sceneOf(ax, duration, std::move(more)));
    TrueMotion motion(setup.start);
    const State coarse = setup.sampleTruth(motion, duration / 20, 21).back();
    return length(coarse.position - setup.truth.back().position) <= 1e-6 * (1 + length(coarse.position))
               ? coarse
               : State{{notANumber}, {}};
  }
  static QString typed(double number) { return '(' + QString::number(number, 'g', 17) + ')'; }

 private slots:
  void forcesThatSwitchWithTime() {
    Random random(41);
    for (int trial = 0; trial < 50; ++trial) {
      constexpr double duration = 12;
      const double size = std::pow(10.0, trial % 5 - 2);
      QString ax = "0";
      double x = 0;
      for (int piece = 0; piece < 4; ++piece) {
        const double from = piece == 0 ? std::floor(random.between(0, 10)) : random.between(0, 10);
        const double lasts = std::pow(10, random.between(-4, 0.3));
        const double a = size * random.between(-1, 1) / lasts;
        ax += QString(piece % 2 == 0 ? "+%1*(t>%2)*(t<%2+%3)" : "+(abs(t-%2-%3/2)<%3/2 ? %1 : 0)")
                  .arg(typed(a), typed(from), typed(lasts));
        x += a * lasts * (duration - from - lasts / 2);
      }
      CHECK_NEAR(endOf(ax, duration).position.x / size, x / size, 1e-6);
    }
  }

  // v² grows by 2 a d in each zone.
  void forcesThatSwitchWithPlace() {
    Random random(42);
    for (int trial = 0; trial < 25; ++trial) {
      const double size = std::pow(10.0, trial % 5 - 2);
      QString ax = "0";
      double squaredSpeed = size * size;
      for (int zone = 1; zone <= 3; ++zone) {
        const double width = size * std::pow(10, random.between(-4, 0));
        const double a = size * size * random.between(-0.1, 1) / width;
        ax += QString("+%1*(%2<x<%2+%3)").arg(typed(a), typed(zone * size), typed(width));
        squaredSpeed += 2 * a * width;
      }
      CHECK_NEAR(endOf(ax, 8, {{"vx0", size}}).velocity.x / size, std::sqrt(squaredSpeed) / size, 1e-6);
    }
  }

  // Each half swing of a rubbed spring is shorter by 2 f / ω², until it turns where friction can hold it.
  void dryFrictionStopsASpring() {
    Random random(43);
    for (int trial = 0; trial < 25; ++trial) {
      const double size = std::pow(10.0, trial % 5 - 2);
      const double squaredRate = random.between(4, 40);
      const double held = size * random.between(0.05, 0.6);
      double x = size;
      while (std::abs(x) > held)
        x = std::copysign(2 * held, x) - x;
      const State end =
          endOf(QString("-%1*x - %2*sign(vx)").arg(typed(squaredRate), typed(held * squaredRate)), 20,
                {{"x0", size}});
      CHECK_NEAR(end.position.x / size, x / size, 1e-7);
      QCOMPARE(end.velocity.x, 0);
    }
  }

  void frictionHoldsAndLetsGo_data() {
    QTest::addColumn<QString>("ax");
    QTest::addColumn<double>("vx0");
    QTest::addColumn<double>("x");  // at 5 s
    QTest::newRow("a slide") << "-2*sign(vx)" << 4.0 << 4.0;
    QTest::newRow("by a quotient") << "-2*vx/abs(vx)" << -4.0 << -4.0;
    QTest::newRow("by a choice") << "vx > 0 ? -2 : 2" << 4.0 << 4.0;
    QTest::newRow("a slope that holds") << "1 - 3*sign(vx)" << -4.0 << -2.0;
    QTest::newRow("a slope that does not") << "3 - sign(vx)" << -4.0 << 14.0;
    QTest::newRow("a rising pull") << "t - 2*sign(vx)" << 0.0 << 4.5;
    QTest::newRow("a sudden pull") << "5*(t>3.01) - 2*sign(vx)" << 0.0 << 1.5 * 1.99 * 1.99;
    QTest::newRow("a belt") << "-2*sign(vx - 3)" << 0.0 << 12.75;
    QTest::newRow("a belt that starts") << "-2*sign(vx - 3*(t>1))" << 0.0 << 9.75;
    QTest::newRow("a shaken table") << "-3*sign(vx - cos(t))" << 1.0 << std::sin(5);
    QTest::newRow("the bottom of a V") << "-2*sign(x) - sign(vx)" << 1.0 << 0.0;
  }
  void frictionHoldsAndLetsGo() {
    QFETCH(const QString, ax);
    QFETCH(const double, vx0);
    QFETCH(const double, x);
    CHECK_NEAR(endOf(ax, 5, {{"vx0", vx0}}).position.x, x, 1e-6);
  }

  void frictionOnAPlaneStopsBothWaysAtOnce() {
    const State end = endOf("-2*vx/sqrt(vx^2+vy^2)", 5,
                            {{"ay", std::string("-2*vy/sqrt(vx^2+vy^2)")}, {"vx0", 3.0}, {"vy0", 4.0}});
    CHECK_NEAR(length(end.position - Vec3{3.75, 5, 0}), 0, 1e-7);
  }

  void oneComponentRestsWhileAnotherMoves() {
    const State end = endOf("-2*sign(vx)", 5, {{"ay", std::string("-y")}, {"vx0", 4.0}, {"vy0", 1.0}});
    CHECK_NEAR(length(end.position - Vec3{4, std::sin(5), 0}), 0, 1e-7);
  }

  void itSaysWhenItCannotGoOn_data() {
    QTest::addColumn<QString>("ax");
    QTest::addColumn<double>("at");
    QTest::newRow("no value") << "sqrt(1.5 - t)" << 1.5;
    QTest::newRow("a fall into a centre") << "-1/(x+1)^2" << pi / std::sqrt(8);
    QTest::newRow("too stiff") << "-1e16*(x - 1)" << 0.0;
  }
  void itSaysWhenItCannotGoOn() {
    QFETCH(const QString, ax);
    QFETCH(const double, at);
    const std::unique_ptr<Lab> lab = startLab(sceneOf(ax, 2));
    for (int tick = 0; tick < 40; ++tick)
      lab->advance();
    const QJsonObject result = lab->results().value("methods")["reference"].toObject();
    CHECK_NEAR(result["stopped_at"].toDouble(-1), at, 1e-4);
    QVERIFY(!result.contains("diverged"));
    CHECK_HOLDS(lostTruthText(IntegratorsSetup(sceneOf(ax, 2)).referenceStoppedAt), "cannot go on");
  }

  void aBlowUpIsStillADivergence() {
    const IntegratorsSetup setup(sceneOf("vx^2", 2, {{"vx0", 1.0}}));
    QVERIFY(!isFinite(setup.truth.back()) && !setup.referenceStoppedAt);
  }
};

REBOND_SUITE(ReferenceTest)

}  // namespace rebond

#include "reference_test.moc"
