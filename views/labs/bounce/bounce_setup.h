#pragma once

#include <QCoreApplication>

#include "model/dynamics/impact_ball.h"
#include "model/dynamics/snapping_ball.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/run/lab.h"

namespace rebond {

struct BounceText {
  Q_DECLARE_TR_FUNCTIONS(BounceText)
};

enum class BallMethod : std::uint8_t { Exact, Naive, TimeOfImpact };
constexpr std::array<BallMethod, 3> ballMethods{BallMethod::Exact, BallMethod::Naive,
                                                BallMethod::TimeOfImpact};
QString idOf(BallMethod method);
SeriesName nameOf(BallMethod method);

/// What is measured of each ball at each tick. Energy is that of a ball of 1 kg.
enum class BallReading : std::uint8_t { X, Height, VelocityX, Velocity, Energy };
constexpr std::array<BallReading, 5> ballReadings{BallReading::X, BallReading::Height, BallReading::VelocityX,
                                                  BallReading::Velocity, BallReading::Energy};
QString titleOf(BallReading reading);
constexpr std::size_t columnOf(BallMethod method, BallReading reading) {
  return static_cast<std::size_t>(method) * ballReadings.size() + static_cast<std::size_t>(reading);
}

Court courtOf(const Scene& scene);
Ball startOf(const Scene& scene);

/// What a scene of the lab sets up. All copies of the lab share it.
struct BounceSetup {
  explicit BounceSetup(Scene given);

  double read(const Ball& ball, BallReading reading) const;
  const Curve& exactCurve(BallReading reading) const {
    return exactCurves.at(static_cast<std::size_t>(reading));
  }
  /// The ball that captions and pixel readings speak of.
  BallMethod subject() const { return shown.size() > 1 ? followed : BallMethod::Exact; }
  double duration() const { return static_cast<double>(ticks) * h; }
  /// A length or a speed in the chosen unit. On a screen, y runs down.
  QString distanceText(double metres, const char* perTime = "") const;
  bool usesPixels() const { return scene.get(BounceKey::units) == "pixels"; }
  /// Of the ball's centre, from the top left corner of the screen.
  Vec2 pixelOf(Vec2 position) const;

  Scene scene;
  Court court;
  Ball start;
  double h;
  Tick ticks;
  std::vector<BallMethod> shown{BallMethod::Exact};
  BallMethod followed =
      BallMethod::TimeOfImpact;  ///< With no method shown, its code serves for the exact ball.
  /// The exact motion, sampled finely.
  std::array<Curve, ballReadings.size()> exactCurves;
};

/// The three balls at one tick.
struct Balls {
  ImpactBall exact;
  SnappingBall naive;
  ImpactBall timeOfImpact;
  Tick tick = 0;

  const Ball& operator[](BallMethod method) const {
    if (method == BallMethod::Naive)
      return naive.ball();
    return (method == BallMethod::Exact ? exact : timeOfImpact).ball();
  }
};

struct BounceView {
  const BounceSetup& setup;
  const Balls& balls;
  const History& history;

  double time() const { return static_cast<double>(balls.tick) * setup.h; }
};

void drawCourt(const BounceView& view, Frame& frame);
std::vector<Chart> bounceCharts(const BounceView& view, const QString& wanted);
/// Sets the caption and the source line, and draws the line in hand.
void narrateBounce(const BounceView& view, const Cue& cue, Frame& frame);

QString bounceScript(const Scene& scene, const ScriptRequest& request);

}  // namespace rebond
