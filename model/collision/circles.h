#pragma once

#include "model/collision/contact.h"
#include "model/core/trace.h"
#include "model/shapes/polygon.h"

namespace rebond {

struct Disc {
  Vec2 centre;
  double radius = 0;
};

struct LegsMeasured {};
struct DistanceSquared {};
struct RadiiAdded {};
struct SquaresCompared {};
struct RootTaken {};
struct DiscsJudged {};

/// Discs that are apart get no push, which would cost a square root.
template <class Trace = NoTrace>
Contact circleTest(const Disc& a, const Disc& b, double epsilon, Trace&& trace = {}) {
  Vec2 d = b.centre - a.centre;
  trace(LegsMeasured{});
  double squared = d.x * d.x + d.y * d.y;
  trace(DistanceSquared{});
  double reach = a.radius + b.radius;
  trace(RadiiAdded{});
  double limit = reach + epsilon;
  trace.upcoming(SquaresCompared{});
  if (squared > limit * limit) {
    trace.upcoming(DiscsJudged{});
    return {Verdict::Apart, {}};
  }
  double depth = reach - std::sqrt(squared);
  trace(RootTaken{});
  Push push{depth, normalized(d)};
  if (depth <= epsilon) {
    trace.upcoming(DiscsJudged{});
    return touch(push);
  }
  trace.upcoming(DiscsJudged{});
  return overlap(push);
}

// A circle meets another shape where it meets that shape's nearest point.

struct Clamped {
  int axis;
  Vec2 point;
};
struct ProjectedOnLine {
  double share;
  Vec2 point;
};
struct NearestFound {
  Vec2 point;
};
struct SideSearched {
  Vec2 from;
  Vec2 to;
  Vec2 point;
  Vec2 best;
};

template <class Trace = NoTrace>
Vec2 nearestInBox(Vec2 centre, Vec2 half, const Transform& box, Trace&& trace = {}) {
  Vec2 p = box.toLocal(centre);
  p.x = std::clamp(p.x, -half.x, half.x);
  trace(Clamped{0, box.toWorld(p)});
  p.y = std::clamp(p.y, -half.y, half.y);
  trace(Clamped{1, box.toWorld(p)});
  return box.toWorld(p);
}

template <class Trace = NoTrace>
Vec2 nearestOnCore(Vec2 centre, Vec2 from, Vec2 to, Trace&& trace = {}) {
  Vec2 core = to - from;
  double along = dot(centre - from, core);
  double u = along / dot(core, core);
  trace(ProjectedOnLine{u, from + u * core});
  u = std::clamp(u, 0.0, 1.0);
  trace(NearestFound{from + u * core});
  return from + u * core;
}

template <class Trace = NoTrace>
Vec2 nearestOnSides(Vec2 c, std::span<const Vec2> corners, Trace&& trace = {}) {
  Vec2 best = corners.back();
  Vec2 from = corners.back();
  for (Vec2 to : corners) {
    Vec2 p = nearestOnSegment(from, to, c);
    double away = squaredLength(p - c);
    if (away < squaredLength(best - c))
      best = p;
    trace(SideSearched{from, to, p, best});
    from = to;
  }
  trace.upcoming(NearestFound{best});
  return best;
}

}  // namespace rebond
