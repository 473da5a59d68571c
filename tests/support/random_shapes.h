#pragma once

#include <random>

#include "model/scene/scene.h"

namespace rebond {

/// Seeded shapes that are the same with every standard library.
class RandomShapes {
 public:
  explicit RandomShapes(std::uint64_t seed) : engine_(seed) {}

  double between(double min, double max) {
    return min + (max - min) * static_cast<double>(engine_() >> 11) * 0x1p-53;
  }
  int below(int count) { return static_cast<int>(engine_() % count); }
  /// Vertices on an ellipse about the origin, anticlockwise.
  Polygon convexPolygon(int vertices, double size);
  /// Star-shaped about the origin, and nearly always concave.
  Polygon star(int vertices, double size);
  /// Any convex kind, placed within `size` of the origin on each axis.
  Body body(double size);

 private:
  std::mt19937_64 engine_;
};

}  // namespace rebond
