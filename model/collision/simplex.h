#pragma once

#include <vector>

#include "model/shapes/shape.h"

namespace rebond {

/// A point of the Minkowski difference of two cores, with the two points that it comes from.
struct Witness {
  Vec2 onA;
  Vec2 onB;
  Vec2 point() const { return onA - onB; }
  bool operator==(const Witness&) const = default;
};

/// The point of the difference that lies farthest along a direction, found without building it.
Witness support(const Outline& a, const Outline& b, Vec2 towards);

/// The point of a segment that is nearest to the origin.
Witness nearestBetween(const Witness& from, const Witness& to);

/// One, two or three points of the difference.
struct Simplex {
  /// Gives its point nearest to the origin, and drops the corners that this point does not need.
  Vec2 shrinkToNearest();
  bool has(const Witness& corner) const { return std::ranges::count(corners, corner) > 0; }
  /// False if it already has that corner.
  bool add(const Witness& corner);
  /// For a point or a segment.
  Witness nearest() const { return nearestBetween(corners.front(), corners.back()); }

  std::vector<Witness> corners;
};

/// A convex polygon inside the difference, around the origin. It may be flat.
class Polytope {
 public:
  struct Edge {
    std::size_t index = 0;
    Vec2 normal = {1, 0};  ///< Unit, outwards.
    double distance = infinity;
  };

  Polytope(const Outline& a, const Outline& b, Simplex simplex);

  Edge nearestEdge() const;
  bool has(const Witness& corner) const;
  void split(const Edge& edge, const Witness& corner);
  const std::vector<Witness>& corners() const { return corners_; }

 private:
  std::vector<Witness> corners_;  ///< Anticlockwise.
};

}  // namespace rebond
