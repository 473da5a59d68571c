#pragma once

#include <vector>

#include "model/integrators/game_loops.h"

namespace rebond {

/// A simulated computer. A frame lasts its usual time, or else as long as its updates take. In seconds.
struct Machine {
  double frameTime = 0;
  double jitter = 0;      ///< Each frame is longer or shorter by up to this share.
  double updateCost = 0;  ///< Real time spent on one update.
  double stallAt = 0;     ///< The frame in progress at this time lasts `stall` longer.
  double stall = 0;
  std::uint64_t seed = 0;
};

struct GameFrame {
  double time = 0;
  double dt = 0;  ///< Since the frame before.
  int updates = 0;
  double height = 0;     ///< As drawn.
  double simulated = 0;  ///< The game's own clock: the sum of its steps.
  GameState game;        ///< After this frame.
};

/// Every frame up to `duration`, from one at time 0 that only draws.
std::vector<GameFrame> playOn(const Machine& machine, const GameLoop& loop, const Jumper& start,
                              double duration);

/// The height at a time of a jump from the ground, which ends there.
inline double exactHeight(const Jumper& start, double t) {
  return std::max(0.0, t * (start.v - start.g * t / 2));
}

}  // namespace rebond
