#pragma once

#include <QCoreApplication>

#include "model/integrators/machine.h"
#include "views/run/lab.h"

namespace rebond {

struct LoopText {
  Q_DECLARE_TR_FUNCTIONS(LoopText)
};

/// What is measured of each machine at each tick.
enum class Reading : std::uint8_t { Height, FrameTime, Updates, Simulated };
constexpr std::size_t readingCount = 4;

/// One jump, played in full on three machines. All copies of the lab share it.
struct FrameRateSetup {
  struct Lane {
    QString id;  ///< "a", "b" or "c".
    double rate = 0;
    Look look = Look::Thin;
    std::vector<GameFrame> frames;
    std::array<Curve, readingCount> curves =
        {};  ///< Each holds its value from one frame to the next, as a screen does.

    SeriesName name() const;
    /// The frame on screen at a time.
    const GameFrame& frameAt(double time) const;
    double peakUntil(double time) const;
    /// When the jumper is first drawn back on the ground. Not a number if it never is.
    double landingTime() const;
  };

  explicit FrameRateSetup(Scene shown);

  double exactPeak() const { return start.v * start.v / (2 * start.g); }
  double exactLandingTime() const { return 2 * start.v / start.g; }
  double duration() const { return static_cast<double>(ticks) * tickTime; }

  Scene scene;
  GameLoop loop;
  Jumper start;
  std::vector<Lane> lanes;
  std::size_t followed = 0;
  double tickTime =
      0;  ///< A frame of the fastest machine, or of the followed one when its lines are stepped.
  Tick ticks = 0;
  Interval heights;
  Curve exactCurve;
};

double readingOf(const GameFrame& frame, Reading reading);
/// Column 0 is the exact height.
constexpr std::size_t columnOf(std::size_t lane, Reading reading) {
  return 1 + lane * readingCount + static_cast<std::size_t>(reading);
}
QString readingTitle(Reading reading);

void drawJumps(const FrameRateSetup& setup, double time, Frame& frame);
std::vector<Chart> jumpCharts(const FrameRateSetup& setup, double time, const History& history,
                              const QString& wanted);
/// Sets the caption and the source line.
void narrateFrame(const FrameRateSetup& setup, double time, const Cue& cue, Frame& frame);

}  // namespace rebond
