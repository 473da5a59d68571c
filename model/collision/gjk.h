#pragma once

#include "model/collision/contact.h"
#include "model/collision/simplex.h"
#include "model/core/trace.h"

// Both algorithms work on the shapes' cores, and the radii are taken off at the end. So curved shapes are as
// exact as polygons, and take no more steps.

namespace rebond {

struct SimplexBegun {
  Simplex simplex;
  Vec2 direction;
};
struct SimplexShrunk {
  Simplex simplex;
  Vec2 nearest;
};
struct DirectionChosen {
  Vec2 direction;
};
struct SupportFound {
  Witness corner;
  double gain;
};
struct SimplexGrown {
  Simplex simplex;
};
struct OriginReached {};
struct NoNearerPoint {};
struct EdgeChosen {
  std::vector<Witness> corners;
  Polytope::Edge edge;
};
struct PolytopeGrown {
  std::vector<Witness> corners;
};
struct BoundaryReached {};

/// Each turn comes strictly nearer, so this bound only guards against rounding.
inline std::size_t mostTurns(const Outline& a, const Outline& b) {
  return 8 + 2 * (a.vertices.size() + b.vertices.size());
}

/// The point of the cores' difference that is nearest to the origin. The simplex is left on it.
template <class Trace = NoTrace>
Vec2 gjk(const Outline& a, const Outline& b, Simplex& simplex, double epsilon, Trace&& trace = {}) {
  size_t n = mostTurns(a, b);
  Vec2 d{1, 0};
  simplex.add(support(a, b, d));
  trace(SimplexBegun{simplex, d});
  while (true) {
    Vec2 v = simplex.shrinkToNearest();
    trace(SimplexShrunk{simplex, v});
    if (length(v) <= epsilon) {
      trace.upcoming(OriginReached{});
      return {0, 0};
    }
    d = normalized(-v);
    trace(DirectionChosen{d});
    Witness w = support(a, b, d);
    double gain = dot(w.point() - v, d);
    trace(SupportFound{w, gain});
    bool stuck = simplex.has(w) || --n == 0;
    if (gain <= epsilon || stuck) {
      trace.upcoming(NoNearerPoint{});
      return v;
    }
    simplex.add(w);
    trace(SimplexGrown{simplex});
  }
}

/// The shortest move of b that frees its core, from the simplex with which GJK reached the origin.
template <class Trace = NoTrace>
Push epa(const Outline& a, const Outline& b, const Simplex& simplex, double epsilon, Trace&& trace = {}) {
  Polytope hull(a, b, simplex);
  while (true) {
    Polytope::Edge e = hull.nearestEdge();
    trace(EdgeChosen{hull.corners(), e});
    Witness w = support(a, b, e.normal);
    double reach = dot(w.point(), e.normal);
    double gain = reach - e.distance;
    trace(SupportFound{w, gain});
    if (gain <= epsilon || hull.has(w)) {
      trace.upcoming(BoundaryReached{});
      return {reach, e.normal};
    }
    hull.split(e, w);
    trace(PolytopeGrown{hull.corners()});
  }
}

struct Proximity {
  Contact contact;  ///< When the shapes are apart, the depth is minus their distance.
  Vec2 onA;         ///< The closest points, for shapes that do not overlap.
  Vec2 onB;
};

template <class Trace = NoTrace>
Proximity proximityOf(const Convex& a, const Convex& b, Trace&& trace = {}) {
  const double tolerance = touchTolerance(a, b);
  Simplex simplex;
  const Vec2 nearest = gjk(a, b, simplex, tolerance / 100, trace);
  Push push = nearest == Vec2{} ? epa(a, b, simplex, tolerance / 100, trace)
                                : Push{-length(nearest), normalized(-nearest)};
  push.depth += a.radius + b.radius;
  const Witness closest = simplex.nearest();
  return {{verdictOf(push.depth, tolerance), push},
          closest.onA + a.radius * push.normal,
          closest.onB - b.radius * push.normal};
}

}  // namespace rebond
