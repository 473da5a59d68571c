#include "model/shapes/inertia.h"

namespace rebond {
namespace {

/// A rectangle, and a half disc on each end. A circle has a length of 0.
double capsuleInertia(double length, double radius) {
  const double rectangle = 2 * radius * length;
  const double disc = pi * radius * radius;
  const double toCentroid = 4 * radius / (3 * pi);  // of a half disc, from its flat side
  return (rectangle * (length * length + 4 * radius * radius) / 12 +
          disc * (radius * radius / 2 + length * length / 4 + length * toCentroid)) /
         (rectangle + disc);
}

}  // namespace

double inertiaPerKilogram(const Outline& outline) {
  if (outline.radius > 0)
    return capsuleInertia(length(outline.vertices.back() - outline.vertices.front()), outline.radius);
  const Vec2 centre = centroidOf(outline);
  double twiceArea = 0;
  double moment = 0;
  Vec2 u = outline.vertices.back() - centre;
  for (const Vec2 vertex : outline.vertices) {
    const Vec2 v = vertex - centre;
    twiceArea += cross(u, v);
    moment += cross(u, v) * (dot(u, u) + dot(u, v) + dot(v, v)) / 6;
    u = v;
  }
  return moment / twiceArea;
}

}  // namespace rebond
