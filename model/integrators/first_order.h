#pragma once

#include "model/integrators/steppers.h"
#include "model/integrators/systems.h"

// Each method takes y at time t to time t + h, for the equation y' = f(t, y).

namespace rebond {

/// The equation was evaluated `fraction` of the way through the step, for a trial value of y.
struct SlopeRead {
  double fraction = 0;
  double y = 0;
  double slope = 0;
};
/// y changed by h times `slope`.
struct ValueUpdated {
  double slope = 0;
  double y = 0;
};

template <class Trace = NoTrace>
double eulerStep(const auto& f, double y, double t, double h, Trace&& trace = {}) {
  double k = f(t, y);
  trace(SlopeRead{0, y, k});
  y += h * k;
  trace(ValueUpdated{k, y});
  trace.upcoming(StepReturned{});
  return y;
}

template <class Trace = NoTrace>
double midpointStep(const auto& f, double y, double t, double h, Trace&& trace = {}) {
  double k1 = f(t, y);
  trace(SlopeRead{0, y, k1});
  double k2 = f(t + h / 2, y + h / 2 * k1);
  trace(SlopeRead{0.5, y + h / 2 * k1, k2});
  y += h * k2;
  trace(ValueUpdated{k2, y});
  trace.upcoming(StepReturned{});
  return y;
}

template <class Trace = NoTrace>
double rk4Step(const auto& f, double y, double t, double h, Trace&& trace = {}) {
  double k1 = f(t, y);
  trace(SlopeRead{0, y, k1});
  double k2 = f(t + h / 2, y + h / 2 * k1);
  trace(SlopeRead{0.5, y + h / 2 * k1, k2});
  double k3 = f(t + h / 2, y + h / 2 * k2);
  trace(SlopeRead{0.5, y + h / 2 * k2, k3});
  double k4 = f(t + h, y + h * k3);
  trace(SlopeRead{1, y + h * k3, k4});
  y += h / 6 * (k1 + 2 * (k2 + k3) + k4);
  trace(ValueUpdated{(k1 + 2 * (k2 + k3) + k4) / 6, y});
  trace.upcoming(StepReturned{});
  return y;
}

/// The others differ from these only in how they pair a position with a velocity.
constexpr bool solvesFirstOrder(Method method) {
  return method == Method::Euler || method >= Method::Midpoint;
}

template <class Trace = NoTrace>
State stepWith(Method method, const FirstOrder& equation, const State& s, double t, double h,
               Trace&& trace = {}) {
  const double y = s.position.y;
  if (method == Method::Rk4)
    return equation.stateAt(t + h, rk4Step(equation.slope, y, t, h, trace));
  return equation.stateAt(t + h, method == Method::Midpoint ? midpointStep(equation.slope, y, t, h, trace)
                                                            : eulerStep(equation.slope, y, t, h, trace));
}

}  // namespace rebond
