#pragma once

#include <span>

#include "model/core/trace.h"
#include "model/shapes/shape.h"

// Simple shapes around a set of points that are not all in line.

namespace rebond {

using Points = std::span<const Vec2>;

/// A point that the shape has just been made to hold.
struct FitGrown {
  Outline shape;
  Vec2 point;
};
struct FitTried {
  Outline shape;
  Outline best;
};
struct FitDone {
  Outline shape;
};

/// The tightest one with a side, or its core, along a unit direction.
Outline boxAlong(Points points, Vec2 way);
Outline capsuleAlong(Points points, Vec2 way);
/// The smallest circle around some points that has `rim` on its rim.
Outline circleThrough(Vec2 rim, Points points);
/// The next corner of the hull, anticlockwise.
Vec2 nextCorner(Points points, Vec2 corner);
inline Vec2 lowest(Points points) {
  return std::ranges::min(points, {}, [](Vec2 p) { return std::pair(p.y, p.x); });
}
/// By more than rounding.
inline bool isOutside(Vec2 p, const Outline& circle) {
  return length(p - circle.vertices[0]) > circle.radius * (1 + 1e-12);
}

template <class Trace = NoTrace>
Outline fitBox(Points points, Trace&& trace = {}) {
  Bounds box;
  for (Vec2 p : points) {
    box.x.min = std::min(box.x.min, p.x);
    box.x.max = std::max(box.x.max, p.x);
    box.y.min = std::min(box.y.min, p.y);
    box.y.max = std::max(box.y.max, p.y);
    trace(FitGrown{rectangleOf(box), p});
  }
  trace.upcoming(FitDone{rectangleOf(box)});
  return rectangleOf(box);
}

/// The smallest rectangle always has a side along a side of the hull.
template <class Trace = NoTrace>
Outline fitOrientedBox(Points hull, Trace&& trace = {}) {
  Outline best = boxAlong(hull, {1, 0});
  Vec2 from = hull.back();
  for (Vec2 to : hull) {
    Vec2 side = normalized(to - from);
    Outline box = boxAlong(hull, side);
    trace(FitTried{box, best});
    if (areaOf(box) < areaOf(best))
      best = box;
    from = to;
  }
  trace.upcoming(FitDone{best});
  return best;
}

/// A point outside the smallest circle so far is on the rim of the next (Welzl).
template <class Trace = NoTrace>
Outline fitCircle(Points points, Trace&& trace = {}) {
  Outline circle{{points[0]}, 0};
  for (size_t i = 1; i < points.size(); ++i) {
    Vec2 p = points[i];
    if (isOutside(p, circle)) {
      Points before = points.first(i);
      circle = circleThrough(p, before);
      trace(FitGrown{circle, p});
    }
  }
  trace.upcoming(FitDone{circle});
  return circle;
}

/// The best of the thinnest capsules in 36 directions: a good one, not always the smallest.
template <class Trace = NoTrace>
Outline fitCapsule(Points points, Trace&& trace = {}) {
  Outline best = capsuleAlong(points, {1, 0});
  for (int i = 1; i < 36; ++i) {
    Vec2 way = direction(i * pi / 36);
    Outline tried = capsuleAlong(points, way);
    trace(FitTried{tried, best});
    if (areaOf(tried) < areaOf(best))
      best = tried;
  }
  trace.upcoming(FitDone{best});
  return best;
}

/// By gift wrapping. It only ends for sure on exact coordinates, such as the corners of pixels.
template <class Trace = NoTrace>
Outline fitHull(Points points, Trace&& trace = {}) {
  Vec2 p = lowest(points);
  Outline hull;
  do {
    hull.vertices.push_back(p);
    trace(FitGrown{hull, p});
    p = nextCorner(points, p);
  } while (p != hull.vertices[0]);
  trace.upcoming(FitDone{hull});
  return hull;
}

}  // namespace rebond
