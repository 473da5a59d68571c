#pragma once

#include <optional>
#include <span>

#include "model/collision/contact_points.h"

namespace rebond {

/// Two pieces of one surface, and something that touches them. Once it has sunk a little into the neighbour,
/// it finds a corner or a side of the piece that the surface does not have: a ghost, on which it would catch.
struct Seam {
  const Convex& piece;
  const Convex& neighbour;
  const Convex& toucher;
  double way;   ///< 1 if the contact's normal goes out of the piece, and -1 if into it.
  double slop;  ///< Gaps and steps up to this size do not count.

  bool isAt(const ContactPoints& points, Vec2 normal) const;
};

/// If a contact's push leads into the neighbour at one of its seams, gives the nearest normal that both
/// surfaces do have there.
std::optional<Vec2> normalOverSeams(std::span<const Seam> seams, const Push& push, Vec2 at);

}  // namespace rebond
