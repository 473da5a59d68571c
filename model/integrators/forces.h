#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/core/trace.h"
#include "model/integrators/systems.h"

namespace rebond {

struct Force {
  enum class Kind : std::uint8_t { Weight, Drag, Spring, Tension, Attraction, Typed, Hand, Buoyancy };
  Kind kind = Kind::Weight;
  Vec3 newtons;
};

/// The forces on a system's body, one by one, in space. A hand that holds it cancels all the others.
std::vector<Force> forcesOn(const System& system, double t, const State& state, bool isHeld);
double massOf(const System& system);

struct ForceAdded {
  Force force;
  Vec3 total;
};
struct MassDivided {
  Vec3 total;
  Vec3 acceleration;
};

/// Newton's second law: the acceleration is the sum of the forces, divided by the mass.
template <class Trace = NoTrace>
Vec3 secondLaw(std::span<const Force> forces, double mass, Trace&& trace = {}) {
  Vec3 total{0, 0, 0};
  for (const Force& force : forces) {
    total += force.newtons;
    trace(ForceAdded{force, total});
  }
  trace.upcoming(MassDivided{total, total / mass});
  return total / mass;
}

}  // namespace rebond
