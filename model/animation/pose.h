#pragma once

#include <array>
#include <cstdint>

#include "model/core/trace.h"
#include "model/core/transform.h"

namespace rebond {

/// A frame of reference, as its parent sees it.
struct Pose {
  Vec2 position;
  double angle = 0;
};

/// Reports the value that a line has just worked out.
struct NumberFound {
  double value;
};
struct PointFound {
  Vec2 point;
};

inline Vec2 rotated(Vec2 point, double angle) {
  return Transform({}, angle).turn(point);
}

/// Where a point of a shape is after it has spun for t about its origin.
template <class Trace = NoTrace>
Vec2 spun(Vec2 p, double omega, double t, Trace&& trace = {}) {
  double angle = omega * t;
  trace(NumberFound{angle});
  double c = std::cos(angle);
  double s = std::sin(angle);
  double x = c * p.x - s * p.y;
  trace(NumberFound{x});
  double y = s * p.x + c * p.y;
  trace(NumberFound{y});
  return {x, y};
}

/// Takes a point of the child's frame to the world.
template <class Trace = NoTrace>
Vec2 childToWorld(Vec2 p, const Pose& child, const Pose& parent, Trace&& trace = {}) {
  p = rotated(p, child.angle);
  trace(PointFound{p});
  p = p + child.position;
  trace(PointFound{p});
  p = rotated(p, parent.angle);
  trace(PointFound{p});
  p = p + parent.position;
  trace(PointFound{p});
  return p;
}

enum class Operation : std::uint8_t { Scale, Rotate, Translate };

/// Each operation is about the world's origin, and `scale` is along its x and y.
struct Placement {
  Vec2 scale{1, 1};
  double angle = 0;
  Vec2 offset = {};
};

template <class Trace = NoTrace>
Vec2 placed(Vec2 p, const std::array<Operation, 3>& order, const Placement& placement, Trace&& trace = {}) {
  auto [scale, angle, offset] = placement;
  for (Operation next : order) {
    if (next == Operation::Scale) {
      p = {scale.x * p.x, scale.y * p.y};
      trace(PointFound{p});
    } else if (next == Operation::Rotate) {
      p = rotated(p, angle);
      trace(PointFound{p});
    } else {
      p = p + offset;
      trace(PointFound{p});
    }
  }
  return p;
}

}  // namespace rebond
