#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "model/shapes/shape.h"

namespace rebond {

struct Side {
  Vec2 normal;  ///< Unit, outwards.
  Vec2 from;
  Vec2 to;
  std::uint16_t sector = 0;  ///< Its place in Convex::sectors.
};

/// A convex shape placed in the world, with what collision tests need worked out once.
struct Convex : Outline {
  std::vector<Side> sides;  ///< Of two parallel sides, only the first.
  double reach = 0;         ///< The largest absolute coordinate.
  /// Which slices of a half turn hold a normal, or nearly. Most searches for a parallel side end here.
  std::bitset<1024> sectors;
};

/// For unit vectors. The margin only absorbs rounding: it is well under the tolerance for touching.
constexpr bool areParallel(Vec2 a, Vec2 b) {
  const double sine = cross(a, b);
  return sine * sine <= 1e-24;
}

bool hasParallelSide(const Convex& shape, Vec2 normal);

/// The shape itself if it is convex, or else its convex hull.
Convex hullOf(const Shape& shape, const Transform& placement = {});

/// Moves a copy of `local` to a placement, with no allocation and no trigonometry.
void place(Convex& copy, const Convex& local, const Transform& placement);
/// The shape itself if it is convex, or else convex pieces that tile it.
std::vector<Convex> piecesOf(const Shape& shape, const Transform& placement = {});

}  // namespace rebond
