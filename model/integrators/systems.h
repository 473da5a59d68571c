#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "model/integrators/state.h"

// A system is called as (t, position, velocity) for its acceleration. It also knows its mechanical energy, in
// joules, and its closed form if it has one.

namespace rebond {

struct Projectile {
  double mass = 1;
  double g = 0;

  Vec3 operator()(double /*t*/, Vec3 /*position*/, Vec3 /*velocity*/) const { return {0, -g, 0}; }
  State exact(const State& start, double t) const;
  double energy(const State& s) const { return mass * (dot(s.velocity, s.velocity) / 2 + g * s.position.y); }
};

/// Gravity, buoyancy and the force -drag v.
struct LinearDrag {
  double mass = 1;
  double g = 0;
  double drag = 0;
  double buoyancy = 0;  ///< As a share of the weight: the fluid's density over the body's.

  double apparentG() const { return g * (1 - buoyancy); }
  Vec3 operator()(double /*t*/, Vec3 /*position*/, Vec3 velocity) const {
    return Vec3{0, -apparentG(), 0} - drag / mass * velocity;
  }
  State exact(const State& start, double t) const;
  double energy(const State& s) const { return Projectile{mass, g}.energy(s); }
  /// Along y, where the forces balance.
  double terminalVelocity() const { return -mass * apparentG() / drag; }
  double timeConstant() const { return mass / drag; }
};

/// Gravity, buoyancy and the force -drag |v| v.
struct QuadraticDrag {
  double mass = 1;
  double g = 0;
  double drag = 0;
  double buoyancy = 0;

  double apparentG() const { return g * (1 - buoyancy); }
  Vec3 operator()(double /*t*/, Vec3 /*position*/, Vec3 velocity) const {
    return Vec3{0, -apparentG(), 0} - drag / mass * std::sqrt(dot(velocity, velocity)) * velocity;
  }
  double energy(const State& s) const { return Projectile{mass, g}.energy(s); }
  double terminalVelocity() const {
    return -std::copysign(std::sqrt(mass * std::abs(apparentG()) / drag), apparentG());
  }
  /// When the tangent of a fall from rest meets the terminal velocity.
  double timeConstant() const { return std::sqrt(mass / (drag * std::abs(apparentG()))); }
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

/// A mass on a rigid rod. Its state is the angle from downward and that angle's rate, both held in x.
struct Pendulum {
  double mass = 1;
  double g = 0;
  double length = 1;
  bool startsAtRest = true;  ///< Only then is its closed form used.

  Vec3 operator()(double /*t*/, Vec3 angle, Vec3 /*rate*/) const {
    return {-g / length * std::sin(angle.x), 0, 0};
  }
  /// For a start from rest, at any amplitude.
  State exact(const State& start, double t) const;
  double energy(const State& s) const { return Projectile{mass, g}.energy(bob(s)); }
  /// The position from the pivot, and the velocity.
  State bob(const State& s) const;
  /// Not a number if it goes over the top, or is balanced there.
  double period(const State& start) const;
};

/// The acceleration -gm r / |r|^3.
struct Orbit {
  double mass = 1;
  double gm = 1;

  Vec3 operator()(double /*t*/, Vec3 position, Vec3 /*velocity*/) const {
    const double squared = dot(position, position);
    return -gm / (squared * std::sqrt(squared)) * position;
  }
  /// For an ellipse, a parabola or a hyperbola.
  State exact(const State& start, double t) const;
  double energy(const State& s) const {
    return mass * (dot(s.velocity, s.velocity) / 2 - gm / length(s.position));
  }
};

struct Custom {
  double mass = 1;
  std::function<Vec3(double, Vec3, Vec3)> acceleration;
  /// Of a time and a place: a number that changes wherever the force switches. It may be left out.
  std::function<double(double, Vec3)> regime = {};

  Vec3 operator()(double t, Vec3 position, Vec3 velocity) const {
    return acceleration(t, position, velocity);
  }
};

/// The equation y' = slope(t, y). Its state holds y in position.y, and y' in velocity.y.
struct FirstOrder {
  std::function<double(double, double)> slope;
  std::function<double(double, Vec3)> regime = {};  ///< Of the time alone.

  State stateAt(double t, double y) const { return {{0, y, 0}, {0, slope(t, y), 0}}; }
  /// For the reference, which solves it as the equation of a velocity.
  Vec3 operator()(double t, Vec3 /*position*/, Vec3 velocity) const { return {0, slope(t, velocity.y), 0}; }
};

using System =
    std::variant<Projectile, LinearDrag, QuadraticDrag, Spring, Pendulum, Orbit, Custom, FirstOrder>;

inline Vec3 accelerationOf(const System& system, double t, const State& state) {
  return std::visit([&](const auto& known) { return known(t, state.position, state.velocity); }, system);
}
bool hasClosedForm(const System& system);
/// Nothing where there is no closed form.
std::optional<State> exactState(const System& system, const State& start, double t);
/// Not a number for a typed equation.
double energyOf(const System& system, const State& state);
/// The state as a place and a velocity in space, which only a pendulum's is not already.
State inSpace(const System& system, const State& state);

/// In seconds: of an oscillation, damped or not, or of a bound orbit. Otherwise not a number.
double periodOf(const System& system, const State& start);

/// The shortest time, in seconds, over which the motion changes character: a radian of swing or a decay by a
/// factor e. Infinite for a parabola, and where it is not known.
double timeScaleOf(const System& system, const State& start);

}  // namespace rebond
