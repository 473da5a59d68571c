#pragma once

#include <variant>
#include <vector>

#include "model/core/bounds.h"
#include "model/core/transform.h"

namespace rebond {

// Shapes are in their body's own frame, in metres.

struct Box {
  Vec2 size{1, 1};
  bool operator==(const Box&) const = default;
};

/// Vertices as their author gave them: in either winding, perhaps repeated, collinear or concave.
struct Polygon {
  std::vector<Vec2> vertices;
  bool operator==(const Polygon&) const = default;
};

struct Circle {
  double radius = 1;
  bool operator==(const Circle&) const = default;
};

struct Capsule {
  Vec2 from;
  Vec2 to;
  double radius = 1;
  bool operator==(const Capsule&) const = default;
};

using Shape = std::variant<Box, Polygon, Circle, Capsule>;

/// Any shape, as the points within `radius` of a core: one vertex for a circle, two for a capsule, or the
/// corners of a polygon, anticlockwise.
struct Outline {
  std::vector<Vec2> vertices;
  double radius = 0;

  bool isDisc() const { return vertices.size() == 1; }
};

Outline outlineOf(const Shape& shape, const Transform& placement = {});
Outline rectangleOf(const Bounds& bounds);
Outline moved(Outline outline, Vec2 offset);
/// The closed line around an outline, with each half turn of arc cut into this many sides.
std::vector<Vec2> boundaryOf(const Outline& outline, int arcSteps);
Bounds boundsOf(const Outline& outline);
double areaOf(const Outline& outline);
Vec2 centroidOf(const Outline& outline);
bool contains(const Outline& outline, Vec2 point);

/// The point of the outline that lies farthest along a unit direction.
Vec2 support(const Outline& outline, Vec2 towards);

}  // namespace rebond
