#pragma once

#include <cstdint>

#include "model/shapes/shape.h"

namespace rebond {

/// The part of a convex core that is nearest to a point. Side i runs from vertex i to the next.
struct VoronoiRegion {
  enum class Kind : std::uint8_t { Inside, Side, Vertex };
  Kind kind = Kind::Inside;
  std::size_t index = 0;
  bool operator==(const VoronoiRegion&) const = default;
};

VoronoiRegion regionOf(const Outline& convex, Vec2 point);

/// The unit normal of side i, outwards.
Vec2 outwardNormal(const Outline& convex, std::size_t side);

}  // namespace rebond
