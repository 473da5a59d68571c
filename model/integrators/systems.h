#pragma once

#include <variant>

#include "model/integrators/state.h"

// A system is called as (t, position, velocity) for its acceleration. It also knows its closed form and its
// mechanical energy, in joules.

namespace rebond {

struct Projectile {
  double mass = 1;
  double g = 0;

  Vec3 operator()(double /*t*/, Vec3 /*position*/, Vec3 /*velocity*/) const { return {0, -g, 0}; }
  State exact(const State& start, double t) const;
  double energy(const State& s) const { return mass * (dot(s.velocity, s.velocity) / 2 + g * s.position.y); }
};

/// Gravity and the force -drag v.
struct LinearDrag {
  double mass = 1;
  double g = 0;
  double drag = 0;

  Vec3 operator()(double /*t*/, Vec3 /*position*/, Vec3 velocity) const {
    return Vec3{0, -g, 0} - drag / mass * velocity;
  }
  State exact(const State& start, double t) const;
  double energy(const State& s) const { return Projectile{mass, g}.energy(s); }
  /// Along y, where drag balances weight.
  double terminalVelocity() const { return -mass * g / drag; }
};

/// The force -stiffness x - damping vx. The mass moves along x only.
struct Spring {
  double mass = 1;
  double stiffness = 0;
  double damping = 0;

  Vec3 operator()(double /*t*/, Vec3 position, Vec3 velocity) const {
    return {-stiffness / mass * position.x - damping / mass * velocity.x, 0, 0};
  }
  State exact(const State& start, double t) const;
  double energy(const State& s) const {
    return (mass * s.velocity.x * s.velocity.x + stiffness * s.position.x * s.position.x) / 2;
  }
};

using System = std::variant<Projectile, LinearDrag, Spring>;

State exactState(const System& system, const State& start, double t);
double energyOf(const System& system, const State& state);

/// The shortest time, in seconds, over which the exact motion changes character: a radian of swing or a
/// decay by a factor e. Infinite for a parabola.
double timeScaleOf(const System& system);

}  // namespace rebond
