#pragma once

#include <cmath>

namespace rebond {

struct Vec2 {
  double x = 0;
  double y = 0;
  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
  return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
  return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 v) {
  return {-v.x, -v.y};
}
constexpr Vec2 operator*(double k, Vec2 v) {
  return {k * v.x, k * v.y};
}
constexpr Vec2 operator/(Vec2 v, double k) {
  return {v.x / k, v.y / k};
}

constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

/// Positive when b is anticlockwise from a.
constexpr double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// A quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 v) {
  return {-v.y, v.x};
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) {
  return from + fraction * (to - from);
}
constexpr double squaredLength(Vec2 v) {
  return dot(v, v);
}
inline double length(Vec2 v) {
  return std::hypot(v.x, v.y);
}
inline double angleOf(Vec2 v) {
  return std::atan2(v.y, v.x);
}
inline bool isFinite(Vec2 v) {
  return std::isfinite(v.x) && std::isfinite(v.y);
}

/// The zero vector has no direction, and gives the x axis.
inline Vec2 normalized(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v / size : Vec2{1, 0};
}

}  // namespace rebond
