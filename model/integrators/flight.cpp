#include "model/integrators/flight.h"

#include <algorithm>

#include "model/integrators/reference.h"

namespace rebond {
namespace {

struct Waypoint {
  TrueMotion motion;
  double time;
  State state;

  Waypoint at(const System& system, double later) const {
    Waypoint next = *this;
    next.time = later;
    next.state = next.motion.at(system, later);
    return next;
  }
};

/// The last waypoint before `hasHappened` turns true, which it is by the time `after`.
Waypoint justBefore(const System& system, Waypoint before, double after, const auto& hasHappened) {
  for (int halving = 0; halving < 60; ++halving) {
    const Waypoint middle = before.at(system, (before.time + after) / 2);
    if (hasHappened(middle.state))
      after = middle.time;
    else
      before = middle;
  }
  return before;
}

}  // namespace

std::optional<TrueFlight> flightOf(const System& system, const State& start, double horizon) {
  constexpr double firstStep = 1e-3;  // s
  const auto isFalling = [](const State& state) { return state.velocity.y < 0; };
  const auto isUnder = [](const State& state) { return state.position.y < 0; };
  Vec3 apex = start.position;
  for (Waypoint now{TrueMotion(start), 0, start}; now.time < horizon && isFinite(now.state);) {
    Waypoint next = now.at(system, now.time + std::max(firstStep, now.time / 100));
    const bool lands = isUnder(next.state);
    if (lands)
      next = justBefore(system, now, next.time, isUnder);
    if (!isFalling(now.state) && isFalling(next.state)) {
      const Vec3 top = justBefore(system, now, next.time, isFalling).state.position;
      apex = top.y > apex.y ? top : apex;
    }
    if (lands) {
      next.state.position.y = 0;
      const Vec3 travel = next.state.position - start.position;
      return TrueFlight{next.time, next.state, apex, std::hypot(travel.x, travel.z)};
    }
    now = next;
  }
  return std::nullopt;
}

}  // namespace rebond
