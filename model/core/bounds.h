#pragma once

#include "model/core/interval.h"
#include "model/core/vec2.h"

namespace rebond {

/// An axis-aligned rectangle. It starts empty, ready to include points.
struct Bounds {
  Interval x;
  Interval y;
  bool operator==(const Bounds&) const = default;

  constexpr bool isEmpty() const { return x.isEmpty() || y.isEmpty(); }
  constexpr Vec2 centre() const { return {x.centre(), y.centre()}; }
  constexpr Vec2 size() const { return {x.size(), y.size()}; }
  constexpr bool contains(Vec2 point) const { return x.contains(point.x) && y.contains(point.y); }

  constexpr void include(Vec2 point) {
    x.include(point.x);
    y.include(point.y);
  }
};

constexpr Bounds widened(const Bounds& bounds, double margin) {
  return {widened(bounds.x, margin), widened(bounds.y, margin)};
}
constexpr Bounds united(const Bounds& a, const Bounds& b) {
  return {united(a.x, b.x), united(a.y, b.y)};
}
constexpr Bounds common(const Bounds& a, const Bounds& b) {
  return {common(a.x, b.x), common(a.y, b.y)};
}
/// True if they overlap or touch. By one comparison rather than four, which the processor would often guess
/// wrong.
constexpr bool meet(const Bounds& a, const Bounds& b) {
  const auto larger = [](double p, double q) { return p > q ? p : q; };
  return larger(larger(a.x.min - b.x.max, b.x.min - a.x.max), larger(a.y.min - b.y.max, b.y.min - a.y.max)) <=
         0;
}
constexpr Bounds boundsAround(Vec2 centre, Vec2 halfSize) {
  return {{centre.x - halfSize.x, centre.x + halfSize.x}, {centre.y - halfSize.y, centre.y + halfSize.y}};
}

}  // namespace rebond
