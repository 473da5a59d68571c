#pragma once

#include <array>
#include <cstdint>

#include "model/collision/contact.h"

namespace rebond {

struct ContactPoint {
  Vec2 at;               ///< Halfway between the two surfaces.
  double depth = 0;      ///< Negative for a gap.
  std::uint8_t end = 0;  ///< Which end of the shared stretch: it tells a point again at the next tick.
};

struct ContactPoints {
  std::array<ContactPoint, 2> points;
  std::size_t count = 0;
  const ContactPoint* begin() const { return points.data(); }
  const ContactPoint* end() const { return points.data() + count; }
};

/// Where two convex shapes press on each other, given the push of the separating axis test: one point, or
/// both ends of the stretch that two sides share. An end with a gap of up to `margin` counts too.
ContactPoints contactPoints(const Outline& a, const Outline& b, const Push& push, double margin);
/// The same along a normal that is given. There is no point unless the sides that face each other along it
/// meet, or would within `slop` to either side.
ContactPoints pointsAcross(const Outline& a, const Outline& b, Vec2 normal, double slop);

}  // namespace rebond
