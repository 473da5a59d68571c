#pragma once

#include <cmath>
#include <cstdint>

namespace rebond {

enum class Component : std::uint8_t { X, Y, Z };

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;
  bool operator==(const Vec3&) const = default;

  constexpr double operator[](Component component) const {
    if (component == Component::X)
      return x;
    return component == Component::Y ? y : z;
  }
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator*(double k, Vec3 v) {
  return {k * v.x, k * v.y, k * v.z};
}
constexpr Vec3 operator/(Vec3 v, double k) {
  return {v.x / k, v.y / k, v.z / k};
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
  return a = a + b;
}
constexpr double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline double length(Vec3 v) {
  return std::hypot(v.x, v.y, v.z);
}
inline bool isFinite(Vec3 v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

}  // namespace rebond
