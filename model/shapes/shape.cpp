#include "model/shapes/shape.h"

#include <algorithm>

#include "model/core/overloaded.h"
#include "model/shapes/polygon.h"

namespace rebond {

Outline outlineOf(const Shape& shape, const Transform& placement) {
  Outline outline =
      std::visit(Overloaded{[](const Box& box) {
                              const auto [x, y] = box.size / 2;
                              return Outline{{{x, -y}, {x, y}, {-x, y}, {-x, -y}}};
                            },
                            [](const Polygon& polygon) { return Outline{cornersOf(polygon.vertices)}; },
                            [](const Circle& circle) { return Outline{{Vec2{}}, circle.radius}; },
                            [](const Capsule& capsule) {
                              if (capsule.from == capsule.to)
                                return Outline{{capsule.from}, capsule.radius};
                              return Outline{{capsule.from, capsule.to}, capsule.radius};
                            }},
                 shape);
  for (Vec2& vertex : outline.vertices)
    vertex = placement.toWorld(vertex);
  return outline;
}

Outline rectangleOf(const Bounds& bounds) {
  const auto& [x, y] = bounds;
  return {{{x.max, y.min}, {x.max, y.max}, {x.min, y.max}, {x.min, y.min}}};
}

std::vector<Vec2> boundaryOf(const Outline& outline, int arcSteps) {
  const std::vector<Vec2>& core = outline.vertices;
  const std::size_t count = core.size();
  std::vector<Vec2> boundary = outline.radius > 0 ? std::vector<Vec2>() : core;
  for (std::size_t i = 0; i < count && outline.radius > 0; ++i) {
    const Vec2 in = core[i] - core[(i + count - 1) % count];
    const Vec2 out = core[(i + 1) % count] - core[i];
    const double turn = count == 1 ? 2 * pi : std::atan2(std::abs(cross(in, out)), dot(in, out));
    const int steps = std::max(1, static_cast<int>(std::ceil(arcSteps * turn / pi)));
    for (int step = 0; step <= steps; ++step)
      boundary.push_back(core[i] + outline.radius * direction(angleOf(in) - pi / 2 + turn * step / steps));
  }
  boundary.push_back(boundary.front());
  return boundary;
}

Outline moved(Outline outline, Vec2 offset) {
  for (Vec2& vertex : outline.vertices)
    vertex = vertex + offset;
  return outline;
}

Bounds boundsOf(const Outline& outline) {
  Bounds bounds;
  for (const Vec2 vertex : outline.vertices)
    bounds.include(vertex);
  return widened(bounds, outline.radius);
}

Vec2 centroidOf(const Outline& outline) {
  const std::vector<Vec2>& vertices = outline.vertices;
  const double area = signedArea(vertices);
  if (area == 0)
    return lerp(vertices.front(), vertices.back(), 0.5);
  Vec2 moment;
  for (std::size_t i = 2; i < vertices.size(); ++i) {
    const Vec2 u = vertices[i - 1] - vertices[0];
    const Vec2 v = vertices[i] - vertices[0];
    moment = moment + cross(u, v) / 6 * (u + v);
  }
  return vertices[0] + moment / area;
}

bool contains(const Outline& outline, Vec2 point) {
  bool inside = false;
  Vec2 from = outline.vertices.back();
  for (const Vec2 to : outline.vertices) {
    if (length(point - nearestOnSegment(from, to, point)) <= outline.radius)
      return true;
    const bool crossesRow = (from.y > point.y) != (to.y > point.y);
    if (crossesRow && point.x < lerp(from, to, (point.y - from.y) / (to.y - from.y)).x)
      inside = !inside;
    from = to;
  }
  return inside;
}

Vec2 support(const Outline& outline, Vec2 towards) {
  const Vec2 farthest = std::ranges::max(outline.vertices, {}, [&](Vec2 v) { return dot(v, towards); });
  return farthest + outline.radius * towards;
}

double areaOf(const Outline& outline) {
  double perimeter = 0;
  Vec2 from = outline.vertices.back();
  for (const Vec2 to : outline.vertices) {
    perimeter += length(to - from);
    from = to;
  }
  return signedArea(outline.vertices) + outline.radius * (perimeter + pi * outline.radius);
}

}  // namespace rebond
