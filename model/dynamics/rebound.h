#pragma once

#include <algorithm>

#include "model/core/vec2.h"

namespace rebond {

/// The velocity of a point that meets a fixed surface and leaves it at `rebound` m/s along the unit normal.
/// Friction takes from the slide in proportion to the blow.
inline Vec2 rebounded(Vec2 velocity, Vec2 normal, double rebound, double friction) {
  const Vec2 tangent = perpendicular(normal);
  const double slide = dot(velocity, tangent);
  const double kept = std::max(0.0, std::abs(slide) - friction * (rebound - dot(velocity, normal)));
  return rebound * normal + std::copysign(kept, slide) * tangent;
}

}  // namespace rebond
