#pragma once

#include <algorithm>
#include <limits>

namespace rebond {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A closed interval. It starts empty, ready to include values.
struct Interval {
  double min = infinity;
  double max = -infinity;
  bool operator==(const Interval&) const = default;

  constexpr bool isEmpty() const { return !(min <= max); }
  constexpr double size() const { return max - min; }
  constexpr double at(double fraction) const { return min + fraction * size(); }
  constexpr double centre() const { return at(0.5); }
  constexpr bool contains(double value) const { return min <= value && value <= max; }
  constexpr bool contains(Interval other) const { return min <= other.min && other.max <= max; }
  constexpr double clamp(double value) const { return std::clamp(value, min, max); }

  constexpr void include(double value) {
    min = std::min(min, value);
    max = std::max(max, value);
  }
};

constexpr Interval widened(Interval interval, double margin) {
  return {interval.min - margin, interval.max + margin};
}
constexpr Interval united(Interval a, Interval b) {
  return {std::min(a.min, b.min), std::max(a.max, b.max)};
}
constexpr Interval common(Interval a, Interval b) {
  return {std::max(a.min, b.min), std::min(a.max, b.max)};
}

}  // namespace rebond
