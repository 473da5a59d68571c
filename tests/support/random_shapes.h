#pragma once

#include "model/core/random.h"
#include "model/scene/scene.h"

namespace rebond {

/// Seeded shapes that are the same with every standard library.
class RandomShapes : public Random {
 public:
  using Random::Random;

  int below(int count) { return static_cast<int>(between(0, count)); }
  /// Vertices on an ellipse about the origin, anticlockwise.
  Polygon convexPolygon(int vertices, double size);
  /// Star-shaped about the origin, and nearly always concave.
  Polygon star(int vertices, double size);
  /// Any convex kind, placed within `size` of the origin on each axis.
  Body body(double size);
};

}  // namespace rebond
