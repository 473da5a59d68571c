#pragma once

#include <vector>

#include "model/shapes/shape.h"

namespace rebond {

struct Side {
  Vec2 normal;  ///< Unit, outwards.
  Vec2 from;
  Vec2 to;
};

/// A convex shape placed in the world, with what collision tests need worked out once.
struct Convex : Outline {
  std::vector<Side> sides;  ///< Of two parallel sides, only the first.
  double reach = 0;         ///< The largest absolute coordinate.
};

/// For unit vectors. The margin only absorbs rounding: it is well under the tolerance for touching.
constexpr bool areParallel(Vec2 a, Vec2 b) {
  const double sine = cross(a, b);
  return sine * sine <= 1e-24;
}

/// The shape itself if it is convex, or else its convex hull.
Convex hullOf(const Shape& shape, const Transform& placement = {});

/// The shape itself if it is convex, or else convex pieces that tile it.
std::vector<Convex> piecesOf(const Shape& shape, const Transform& placement = {});

}  // namespace rebond
