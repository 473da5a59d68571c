#pragma once

#include <optional>

#include "model/core/vec2.h"

namespace rebond {

/// Motion along one direction, under a steady acceleration and a linear drag, in closed form.
struct Arc {
  double start = 0;
  double velocity = 0;
  double acceleration = 0;
  double drag = 0;   ///< Per second.
  double drift = 0;  ///< The speed of the mark that `start` is measured from.

  double at(double t) const;
  double velocityAt(double t) const;
  /// When the velocity equals the drift, if that is within `limit`. It can only happen once.
  std::optional<double> turningTime(double limit) const;
  /// When it first comes down to 0, if that is within `limit`.
  std::optional<double> landingTime(double limit) const;
};

}  // namespace rebond
