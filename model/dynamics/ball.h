#pragma once

#include <optional>

#include "model/core/trace.h"
#include "model/dynamics/court.h"

namespace rebond {

struct Ball {
  static constexpr std::size_t mostPeaks = 50;

  Vec2 position;
  Vec2 velocity;
  int bounces = 0;                      ///< Rebounds from anything but a wall.
  bool isRising = false;                ///< It has bounced, and not yet reached its peak.
  std::vector<double> peaks = {};       ///< The first heights reached after a bounce.
  std::optional<double> restTime = {};  ///< Since when it has stayed on a surface.

  void notePeak(double height) {
    if (isRising && peaks.size() < mostPeaks)
      peaks.push_back(height);
    isRising = false;
  }
};

struct BallAccelerated {
  Vec2 position;
  Vec2 velocity;
};
struct BallMoved {
  Vec2 position;
  double time = 0;
};
struct BallSank {
  Vec2 position;
  double depth = 0;
};
struct BallSeparated {
  Vec2 position;
  double depth = 0;
};
struct BallResponded {
  Vec2 position;
  Surface surface;
  Vec2 before;
  Vec2 after;
};

}  // namespace rebond
