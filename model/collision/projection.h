#pragma once

#include "model/collision/contact.h"
#include "model/core/trace.h"

namespace rebond {

struct VertexProjected {
  Vec2 vertex;
  double position = 0;  ///< Along the axis.
};
struct ShadowCast {
  Interval shadow;
};
struct ShadowsCompared {
  Push push;
};

/// The shadow of a shape on a unit axis through the origin.
template <class Trace = NoTrace>
inline Interval project(const Outline& shape, Vec2 axis, Trace&& trace = {}) {
  Interval shadow{infinity, -infinity};
  for (Vec2 vertex : shape.vertices) {
    double p = dot(vertex, axis);
    trace(VertexProjected{vertex, p});
    shadow.min = std::min(p, shadow.min);
    shadow.max = std::max(p, shadow.max);
  }
  trace.upcoming(ShadowCast{widened(shadow, shape.radius)});
  return widened(shadow, shape.radius);
}

/// Across its narrowest way.
inline double widthOf(const Convex& shape) {
  double width = shape.sides.empty() ? 2 * shape.radius : infinity;
  for (const Side& side : shape.sides)
    width = std::min(width, project(shape, side.normal).size());
  return width;
}

/// The shorter way to slide shadow b off shadow a. When one contains the other, this is longer than the
/// part that they share.
template <class Trace = NoTrace>
inline Push pushOut(Interval a, Interval b, Vec2 axis, Trace&& trace = {}) {
  double ahead = a.max - b.min;
  double back = b.max - a.min;
  double depth = std::min(ahead, back);
  double way = std::copysign(1, back - ahead);
  trace.upcoming(ShadowsCompared{{depth, way * axis}});
  return {depth, way * axis};
}

}  // namespace rebond
