#include <span>

#include "model/core/interval.h"
#include "model/integrators/machine.h"
#include "tests/support/suite.h"

namespace rebond {

class GameLoopsTest : public QObject {
  Q_OBJECT

  using Kind = GameLoop::Kind;
  static constexpr Jumper jump{0, 6, 10};

  /// Semi-implicit Euler lags the parabola by g h t / 2.
  static double steppedHeight(double t, double h) { return std::max(0.0, 6 * t - 5 * t * t - 5 * h * t); }

 private slots:
  void perFrameMotionRunsAtTheMachinesPace() {
    for (const double rate : {15.0, 60.0, 144.0}) {
      const std::vector<GameFrame> frames = playOn({1 / rate}, {Kind::PerFrame, 1.0 / 60}, jump, 1);
      QCOMPARE(frames.size(), rate + 1);
      for (const GameFrame& frame : frames)
        CHECK_NEAR(frame.height, steppedHeight(frame.time * rate / 60, 1.0 / 60), 1e-10);
    }
  }

  void deltaTimeStillDependsOnTheFrameRate() {
    for (const double rate : {15.0, 60.0, 144.0}) {
      for (const GameFrame& frame : playOn({1 / rate}, {Kind::DeltaTime}, jump, 1.5))
        CHECK_NEAR(frame.height, steppedHeight(frame.time, 1 / rate), 1e-10);
    }
  }

  void aFixedStepGivesTheSameBitsOnEveryMachine() {
    const GameLoop loop{Kind::FixedStep, 1.0 / 60, infinity};
    const std::vector<GameFrame> steady = playOn({1.0 / 60}, loop, jump, 1.5);
    QVERIFY(std::ranges::all_of(std::span(steady).subspan(1),
                                [](const GameFrame& frame) { return frame.updates == 1; }));
    for (const double rate : {7.0, 15.0, 144.0}) {
      for (const GameFrame& frame : playOn({1 / rate, 0.8, 0, 0.3, 0.2, 1}, loop, jump, 1.5)) {
        QVERIFY(frame.height == steady.at(std::lround(60 * frame.simulated)).height);
        CHECK_NEAR(frame.simulated + frame.game.accumulator, frame.time, 1e-12);
      }
    }
  }

  void interpolationDrawsOneStepLate() {
    constexpr double h = 0.1;
    for (const GameFrame& frame : playOn({1.0 / 144}, {Kind::Interpolated, h, infinity}, jump, 1)) {
      // A chord of a parabola lies under it by at most g h^2 / 8.
      if (frame.time >= h)
        QVERIFY((Interval{-1e-9, 10 * h * h / 8 + 1e-9}.contains(steppedHeight(frame.time - h, h) -
                                                                 frame.height)));
    }
  }

  void aLongFrameKeepsItsStepAndIsCapped() {
    const Machine waking{1.0 / 60, 0, 0, 0.2, 10};
    const auto longest = [&](double cap) {
      return std::ranges::max(playOn(waking, {Kind::FixedStep, 1.0 / 60, cap}, jump, 11), {}, &GameFrame::dt);
    };
    CHECK_NEAR(longest(0.25).dt, 10 + 1.0 / 60, 1e-12);
    QCOMPARE(longest(0.25).updates, 15);
    CHECK_NEAR(longest(0.25).height, steppedHeight(0.45, 1.0 / 60), 1e-10);
    QCOMPARE(longest(infinity).updates, 601);
  }

  void theSpiralOfDeathEndsAtTheCap() {
    const Machine slow{0.01, 0, 0.02};  // an update takes twice the time that it simulates
    const std::vector<GameFrame> spiral = playOn(slow, {Kind::FixedStep, 0.01, infinity}, jump, 11);
    QCOMPARE(spiral.size(), 11);
    for (std::size_t i = 1; i < spiral.size(); ++i)
      QCOMPARE(spiral[i].updates, 1 << (i - 1));
    QCOMPARE(playOn(slow, {Kind::FixedStep, 0.01, 0.05}, jump, 11).back().updates, 5);
  }
};

REBOND_SUITE(GameLoopsTest)

}  // namespace rebond

#include "game_loops_test.moc"
