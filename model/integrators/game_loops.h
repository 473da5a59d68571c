#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "model/core/trace.h"

// Four ways for a game to move a jump on by one frame, which comes `dt` seconds after the last.

namespace rebond {

struct Jumper {
  double y = 0;  ///< Above the ground.
  double v = 0;
  double g = 0;
};

/// Semi-implicit Euler, as in most games, and then the ground.
inline void update(Jumper& jumper, double h) {
  jumper.v -= h * jumper.g;
  jumper.y += h * jumper.v;
  if (jumper.y <= 0)
    jumper.y = jumper.v = 0;
}

struct GameState {
  Jumper jumper;
  Jumper previous;         ///< One update earlier.
  double accumulator = 0;  ///< Time that has passed and is not yet simulated.
};

struct TimeCapped {
  double dt = 0;
};
struct TimeAccumulated {
  double accumulator = 0;
};
struct JumperUpdated {
  double h = 0;
  Jumper jumper;
  double accumulator = 0;
};
struct JumperDrawn {
  double y = 0;
  double alpha = 1;  ///< The share of the latest state in what is drawn.
};

/// A frame time that is a whole number of steps must not lose one to rounding.
constexpr bool holdsAStep(double accumulator, double h) {
  return accumulator >= h * (1 - 1e-9);
}

// Each gives the height to draw.

template <class Trace = NoTrace>
double perFrame(GameState& game, double h, Trace&& trace = {}) {
  Jumper& jumper = game.jumper;
  update(jumper, h);
  trace(JumperUpdated{h, jumper});
  trace.upcoming(JumperDrawn{jumper.y});
  return jumper.y;
}

template <class Trace = NoTrace>
double deltaTime(GameState& game, double dt, Trace&& trace = {}) {
  Jumper& jumper = game.jumper;
  update(jumper, dt);
  trace(JumperUpdated{dt, jumper});
  trace.upcoming(JumperDrawn{jumper.y});
  return jumper.y;
}

template <class Trace = NoTrace>
double fixedStep(GameState& game, double dt, double h, double cap, bool interpolates, Trace&& trace = {}) {
  auto& [jumper, previous, accumulator] = game;
  dt = std::min(dt, cap);
  trace(TimeCapped{dt});
  accumulator += dt;
  trace(TimeAccumulated{accumulator});
  while (holdsAStep(accumulator, h)) {
    previous = jumper;
    update(jumper, h);
    trace(JumperUpdated{h, jumper, accumulator - h});
    accumulator -= h;
  }
  if (!interpolates) {
    trace.upcoming(JumperDrawn{jumper.y});
    return jumper.y;
  }
  double alpha = accumulator / h;
  trace.upcoming(JumperDrawn{std::lerp(previous.y, jumper.y, alpha), alpha});
  return std::lerp(previous.y, jumper.y, alpha);
}

struct GameLoop {
  enum class Kind : std::uint8_t { PerFrame, DeltaTime, FixedStep, Interpolated };
  Kind kind = Kind::PerFrame;
  double h = 0;
  double cap = 0;  ///< The most time that a fixed-step frame catches up on. It may be infinite.

  template <class Trace>
  double runFrame(GameState& game, double dt, Trace& trace) const {
    if (kind == Kind::PerFrame)
      return perFrame(game, h, trace);
    return kind == Kind::DeltaTime ? deltaTime(game, dt, trace)
                                   : fixedStep(game, dt, h, cap, kind == Kind::Interpolated, trace);
  }
};

}  // namespace rebond
