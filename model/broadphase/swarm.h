#pragma once

#include <cstdint>
#include <vector>

#include "model/core/bounds.h"

namespace rebond {

enum class SwarmKind : std::uint8_t { Even, Clustered, LinedUp, MixedSizes };

/// A box that goes straight and turns back at the walls of its cage. It ignores the others.
struct Drifter {
  Bounds start;
  Vec2 velocity;
  Bounds cage;

  Bounds at(double t) const;
};

/// Squares in an arena of side 2.5 sqrt(count), with a corner at the origin. Most have a side from 0.5 to 1.
std::vector<Drifter> makeSwarm(SwarmKind kind, std::size_t count, std::uint64_t seed);
Bounds arenaFor(std::size_t count);

}  // namespace rebond
