#pragma once

#include "model/integrators/systems.h"

namespace rebond {

/// The true motion, from a start at or above y = 0 until it comes down there.
struct TrueFlight {
  double time = 0;
  State landing;
  Vec3 apex;
  double range = 0;  ///< Along the ground, from under the start.
};

/// Nothing if it has not landed by the `horizon`. A dip under the ground that lasts less than a hundredth of
/// the time flown may go unseen.
std::optional<TrueFlight> flightOf(const System& system, const State& start, double horizon);

}  // namespace rebond
