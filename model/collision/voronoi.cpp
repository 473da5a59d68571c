#include "model/collision/voronoi.h"

namespace rebond {

Vec2 outwardNormal(const Outline& convex, std::size_t side) {
  const std::vector<Vec2>& vertices = convex.vertices;
  return normalized(perpendicular(vertices[side] - vertices[(side + 1) % vertices.size()]));
}

VoronoiRegion regionOf(const Outline& convex, Vec2 point) {
  const std::size_t count = convex.vertices.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 vertex = convex.vertices[i];
    const Vec2 next = convex.vertices[(i + 1) % count];
    const Vec2 previous = convex.vertices[(i + count - 1) % count];
    const bool beforeSide = dot(point - vertex, next - vertex) <= 0;
    if (beforeSide && dot(point - vertex, previous - vertex) <= 0)
      return {VoronoiRegion::Kind::Vertex, i};
    if (!beforeSide && dot(point - next, vertex - next) > 0 &&
        dot(point - vertex, outwardNormal(convex, i)) > 0)
      return {VoronoiRegion::Kind::Side, i};
  }
  return {};
}

}  // namespace rebond
