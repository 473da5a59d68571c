#pragma once

#include "model/dynamics/rigid/world.h"

namespace rebond {

/// Over every body that moves.
struct Totals {
  Vec2 momentum;
  double angularMomentum = 0;  ///< About the origin.
  double kinetic = 0;          ///< With that of turning.
  double turning = 0;
  double potential = 0;  ///< From y = 0.

  double energy() const { return kinetic + potential; }
};
Totals totalsOf(const World& world);

double deepestOverlap(const Contacts& contacts);
/// How much faster than allowed the worst contact still closes, in m/s.
double worstClosingSpeed(const World& world);
/// How far the worst joint is from holding, in metres.
double worstStretch(const World& world);

}  // namespace rebond
