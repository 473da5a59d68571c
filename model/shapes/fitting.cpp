#include "model/shapes/fitting.h"

#include "model/shapes/polygon.h"

namespace rebond {
namespace {

Bounds extentAlong(Points points, Vec2 way) {
  Bounds extent;
  for (const Vec2 p : points)
    extent.include({dot(p, way), cross(way, p)});
  return extent;
}

Vec2 circumcentre(Vec2 p, Vec2 q, Vec2 r) {
  const Vec2 u = q - p;
  const Vec2 v = r - p;
  return p + perpendicular(squaredLength(v) * u - squaredLength(u) * v) / (2 * cross(u, v));
}

}  // namespace

Outline boxAlong(Points points, Vec2 way) {
  Outline box = rectangleOf(extentAlong(points, way));
  for (Vec2& corner : box.vertices)
    corner = corner.x * way + corner.y * perpendicular(way);
  return box;
}

Outline capsuleAlong(Points points, Vec2 way) {
  const Interval across = extentAlong(points, way).y;
  const double radius = across.size() / 2;
  Interval core;  // the shortest that comes within a radius of every point
  for (const Vec2 p : points) {
    const double aside = cross(way, p) - across.centre();
    const double slack = std::sqrt(std::max(0.0, radius * radius - aside * aside));
    core = {std::min(core.min, dot(p, way) + slack), std::max(core.max, dot(p, way) - slack)};
  }
  const auto at = [&](double along) { return along * way + across.centre() * perpendicular(way); };
  if (core.size() <= 1e-9 * radius)
    return {{at(core.centre())}, radius};
  return {{at(core.min), at(core.max)}, radius};
}

Outline circleThrough(Vec2 rim, Points points) {
  Vec2 centre = rim;
  const auto isOutside = [&](Vec2 p) { return length(p - centre) > length(rim - centre) * (1 + 1e-12); };
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!isOutside(points[i]))
      continue;
    centre = lerp(rim, points[i], 0.5);
    for (const Vec2 earlier : points.first(i)) {
      if (isOutside(earlier))
        centre = circumcentre(rim, points[i], earlier);
    }
  }
  return {{centre}, length(rim - centre)};
}

Vec2 nextCorner(Points points, Vec2 corner) {
  Vec2 next = corner;
  for (const Vec2 p : points) {
    const double turn = cross(next - corner, p - corner);
    if (turn < 0 || (turn == 0 && squaredLength(p - corner) > squaredLength(next - corner)))
      next = p;
  }
  return next;
}

}  // namespace rebond
