#pragma once

#include <cstdint>

#include "model/core/trace.h"
#include "model/integrators/state.h"

// Each method takes the state at time t to time t + h. `acceleration` is called as (t, position, velocity).

namespace rebond {

/// The forces were evaluated `fraction` of the way through the step, for the trial state `at`.
struct SlopeTaken {
  double fraction = 0;
  State at;
  Vec3 acceleration;
};
/// The position moved by h times `slope`.
struct PositionUpdated {
  Vec3 slope;
  Vec3 position;
};
/// The velocity changed by h times `slope`.
struct VelocityUpdated {
  Vec3 slope;
  Vec3 velocity;
};
/// Both changed at once, by h times `slope`.
struct StateUpdated {
  Slope slope;
  State state;
};
struct StepReturned {
  State state;
};

template <class Trace = NoTrace>
inline State explicitEuler(const auto& acceleration, const State& s, double t, double h, Trace&& trace = {}) {
  auto [x, v] = s;
  Vec3 a = acceleration(t, x, v);
  trace(SlopeTaken{0, s, a});
  x += h * v;
  trace(PositionUpdated{v, x});
  v += h * a;
  trace(VelocityUpdated{a, v});
  trace.upcoming(StepReturned{{x, v}});
  return {x, v};
}

template <class Trace = NoTrace>
inline State semiImplicitEuler(const auto& acceleration, const State& s, double t, double h,
                               Trace&& trace = {}) {
  auto [x, v] = s;
  Vec3 a = acceleration(t, x, v);
  trace(SlopeTaken{0, s, a});
  v += h * a;
  trace(VelocityUpdated{a, v});
  x += h * v;
  trace(PositionUpdated{v, x});
  trace.upcoming(StepReturned{{x, v}});
  return {x, v};
}

/// The predicted velocity keeps the method of order 2 when the force depends on velocity.
template <class Trace = NoTrace>
inline State velocityVerlet(const auto& acceleration, const State& s, double t, double h,
                            Trace&& trace = {}) {
  auto [x, v] = s;
  Vec3 a1 = acceleration(t, x, v);
  trace(SlopeTaken{0, s, a1});
  x += h * v + h * h / 2 * a1;
  trace(PositionUpdated{v + h / 2 * a1, x});
  Vec3 a2 = acceleration(t + h, x, v + h * a1);
  trace(SlopeTaken{1, {x, v + h * a1}, a2});
  v += h / 2 * (a1 + a2);
  trace(VelocityUpdated{0.5 * (a1 + a2), v});
  trace.upcoming(StepReturned{{x, v}});
  return {x, v};
}

constexpr auto slopeFrom(const auto& acceleration) {
  return [&acceleration](double t, const State& s) {
    return Slope{s.velocity, acceleration(t, s.position, s.velocity)};
  };
}

template <class Trace = NoTrace>
inline State midpoint(const auto& acceleration, State s, double t, double h, Trace&& trace = {}) {
  const auto f = slopeFrom(acceleration);
  Slope k1 = f(t, s);
  trace(SlopeTaken{0, s, k1.acceleration});
  Slope k2 = f(t + h / 2, s + h / 2 * k1);
  trace(SlopeTaken{0.5, s + h / 2 * k1, k2.acceleration});
  s = s + h * k2;
  trace(StateUpdated{k2, s});
  trace.upcoming(StepReturned{s});
  return s;
}

template <class Trace = NoTrace>
inline State rungeKutta4(const auto& acceleration, State s, double t, double h, Trace&& trace = {}) {
  const auto f = slopeFrom(acceleration);
  Slope k1 = f(t, s);
  trace(SlopeTaken{0, s, k1.acceleration});
  Slope k2 = f(t + h / 2, s + h / 2 * k1);
  trace(SlopeTaken{0.5, s + h / 2 * k1, k2.acceleration});
  Slope k3 = f(t + h / 2, s + h / 2 * k2);
  trace(SlopeTaken{0.5, s + h / 2 * k2, k3.acceleration});
  Slope k4 = f(t + h, s + h * k3);
  trace(SlopeTaken{1, s + h * k3, k4.acceleration});
  s = s + h / 6 * (k1 + 2 * (k2 + k3) + k4);
  trace(StateUpdated{1.0 / 6 * (k1 + 2 * (k2 + k3) + k4), s});
  trace.upcoming(StepReturned{s});
  return s;
}

enum class Method : std::uint8_t { Euler, SemiImplicit, Verlet, Midpoint, Rk4 };

template <class Trace = NoTrace>
inline State stepWith(Method method, const auto& acceleration, const State& s, double t, double h,
                      Trace&& trace = {}) {
  switch (method) {
    case Method::Euler: return explicitEuler(acceleration, s, t, h, trace);
    case Method::SemiImplicit: return semiImplicitEuler(acceleration, s, t, h, trace);
    case Method::Verlet: return velocityVerlet(acceleration, s, t, h, trace);
    case Method::Midpoint: return midpoint(acceleration, s, t, h, trace);
    case Method::Rk4: break;
  }
  return rungeKutta4(acceleration, s, t, h, trace);
}

}  // namespace rebond
