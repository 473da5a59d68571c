#pragma once

#include "model/dynamics/rigid/world.h"

namespace rebond {

/// The velocities that mechanics gives for the first two free bodies, along one axis.
struct ExactMotion {
  Vec2 axis;
  std::array<double, 2> before;
  std::array<double, 2> after = {};
  double impactTime = infinity;
  double acceleration = 0;
  double until = infinity;  ///< When the formula stops holding.

  double velocityAt(std::size_t body, double t) const {
    return t > until ? notANumber : (t <= impactTime ? before : after).at(body) + acceleration * t;
  }
};

/// For a head-on hit of two circles or boxes with no gravity, and for a box at rest on a slope. Otherwise
/// nothing.
std::optional<ExactMotion> exactMotionOf(const World& start);

}  // namespace rebond
