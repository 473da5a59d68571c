#pragma once

#include <optional>

#include "model/collision/voronoi.h"
#include "model/core/trace.h"
#include "model/shapes/shape.h"

namespace rebond {

struct Ray {
  Vec2 from;
  Vec2 move;
  Vec2 at(double fraction) const { return from + fraction * move; }
};

struct Hit {
  double fraction = infinity;  ///< Of the move. Infinite for a miss.
  Vec2 normal = {};            ///< Unit, out of what is hit.
};

/// A flat part of a convex shape's boundary, with the shape on its left.
struct Face {
  Vec2 from;
  Vec2 to;
};

struct RayBegun {};
struct FaceTried {
  Face face;
  Hit hit;
  Hit first;
};
struct CornerTried {
  Vec2 centre;
  Hit hit;
  Hit first;
};
struct RayEnded {
  Hit first;
};

/// A disc has none.
inline std::size_t faceCount(const Outline& convex) {
  return convex.vertices.size() > 1 ? convex.vertices.size() : 0;
}
inline Face faceOf(const Outline& convex, std::size_t side) {
  const std::vector<Vec2>& vertices = convex.vertices;
  const Vec2 out = convex.radius > 0 ? convex.radius * outwardNormal(convex, side) : Vec2{};
  return {vertices[side] + out, vertices[side + 1 == vertices.size() ? 0 : side + 1] + out};
}
// Where a ray enters, at any fraction from 0 up.
inline Hit hitFace(const Ray& ray, const Face& face) {
  const Vec2 along = face.to - face.from;
  const double closing = cross(along, ray.move);
  const double distance = cross(along, 0.5 * (face.from + face.to) - ray.from);  // the same from either end
  // Each end is judged by its side of the ray, and both faces at a vertex get the same answer for it. So no
  // ray slips between them.
  if (closing <= 0 || distance < 0 || cross(ray.move, face.from - ray.from) < 0 ||
      cross(ray.move, face.to - ray.from) > 0)
    return {};
  return {distance / closing, -perpendicular(normalized(along))};
}
Hit hitCircle(const Ray& ray, Vec2 centre, double radius);

/// Of two hits at the same moment, as on a corner, the one that faces the move more squarely. If neither
/// does, their mean. So the order in which they were found does not matter, and a mirrored scene gets a
/// mirrored answer.
Hit squarer(Hit first, Hit other, Vec2 move);

inline Hit earlier(Hit first, Hit other, Vec2 move) {
  if (std::abs(other.fraction - first.fraction) <= 1e-12)
    return squarer(first, other, move);
  return other.fraction < first.fraction ? other : first;
}

/// Where a ray that starts outside a convex shape first enters it.
template <class Trace = NoTrace>
std::optional<Hit> castRay(const Ray& ray, const Outline& shape, Trace&& trace = {}) {
  std::size_t sides = faceCount(shape);
  Hit first{infinity};
  trace(RayBegun{});
  for (std::size_t i = 0; i < sides; ++i) {
    Hit hit = hitFace(ray, faceOf(shape, i));
    trace(FaceTried{faceOf(shape, i), hit, first});
    first = earlier(first, hit, ray.move);
  }
  if (double r = shape.radius; r > 0) {
    for (Vec2 centre : shape.vertices) {
      Hit hit = hitCircle(ray, centre, r);
      trace(CornerTried{centre, hit, first});
      first = earlier(first, hit, ray.move);
    }
  }
  if (first.fraction > 1) {
    trace.upcoming(RayEnded{first});
    return std::nullopt;
  }
  trace.upcoming(RayEnded{first});
  return first;
}

}  // namespace rebond
