#pragma once

#include <cmath>
#include <numbers>

#include "model/core/vec2.h"

namespace rebond {

constexpr double pi = std::numbers::pi;
constexpr double toRadians(double degrees) {
  return degrees / 180 * pi;
}
constexpr double toDegrees(double radians) {
  return radians / pi * 180;
}

/// The unit vector at an angle. Quarter turns are exact, so an upright box stays upright.
inline Vec2 direction(double angle) {
  const auto clean = [](double value) { return std::abs(value) < 1e-15 ? 0.0 : value; };
  return {clean(std::cos(angle)), clean(std::sin(angle))};
}

/// A rotation about the origin, then a translation.
class Transform {
 public:
  Transform() = default;
  Transform(Vec2 position, double angle) : position_(position), xAxis_(direction(angle)) {}

  Vec2 turn(Vec2 v) const { return v.x * xAxis_ + v.y * perpendicular(xAxis_); }
  Vec2 turnBack(Vec2 v) const { return {dot(v, xAxis_), cross(xAxis_, v)}; }
  Vec2 toWorld(Vec2 local) const { return position_ + turn(local); }
  Vec2 toLocal(Vec2 world) const { return turnBack(world - position_); }

 private:
  Vec2 position_;
  Vec2 xAxis_{1, 0};
};

}  // namespace rebond
