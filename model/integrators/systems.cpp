#include "model/integrators/systems.h"

#include <algorithm>

#include "model/core/decay.h"
#include "model/core/interval.h"
#include "model/core/overloaded.h"
#include "model/core/transform.h"

namespace rebond {
State Projectile::exact(const State& start, double t) const {
  const Vec3 gravity{0, -g, 0};
  return {start.position + t * start.velocity + t * t / 2 * gravity, start.velocity + t * gravity};
}

State LinearDrag::exact(const State& start, double t) const {
  const Vec3 gravity{0, -apparentG(), 0};
  const double u = drag / mass * t;
  return {start.position + t * decayMean(u) * start.velocity + t * t * decayLag(u) * gravity,
          std::exp(-u) * start.velocity + t * decayMean(u) * gravity};
}

State Spring::exact(const State& start, double t) const {
  const double decay = damping / (2 * mass);
  const double naturalSquared = stiffness / mass;
  const double discriminant = decay * decay - naturalSquared;
  const double rate = std::sqrt(std::abs(discriminant));
  // Two solutions: `even` starts at 1 with slope -decay, and `odd` starts at 0 with slope 1.
  double even = 0;
  double odd = 0;
  if (discriminant < 0) {
    const double envelope = std::exp(-decay * t);
    even = envelope * std::cos(rate * t);
    odd = envelope * std::sin(rate * t) / rate;
  } else {
    // Critical and over-damped. The slow root is factored out, so that no cosh overflows.
    const double slow = decay > 0 ? std::exp(-naturalSquared / (decay + rate) * t) : 1;
    even = slow * (1 + std::exp(-2 * rate * t)) / 2;
    odd = slow * t * decayMean(2 * rate * t);
  }
  const double x = start.position.x;
  const double v = start.velocity.x;
  return {{x * even + (v + decay * x) * odd, 0, 0},
          {v * even - (decay * v + naturalSquared * x) * odd, 0, 0}};
}

bool hasClosedForm(const System& system) {
  return std::visit(Overloaded{[](const Pendulum& pendulum) { return pendulum.startsAtRest; },
                               [](const auto& known) { return requires { known.exact(State{}, 0.0); }; }},
                    system);
}

std::optional<State> exactState(const System& system, const State& start, double t) {
  if (!hasClosedForm(system))
    return std::nullopt;
  return std::visit(
      [&](const auto& known) -> std::optional<State> {
        if constexpr (requires { known.exact(start, t); })
          return known.exact(start, t);
        return std::nullopt;
      },
      system);
}

double energyOf(const System& system, const State& state) {
  return std::visit(
      Overloaded{[](const Custom&) { return notANumber; }, [](const FirstOrder&) { return notANumber; },
                 [&](const auto& known) { return known.energy(state); }},
      system);
}

State inSpace(const System& system, const State& state) {
  const auto* pendulum = std::get_if<Pendulum>(&system);
  return pendulum ? pendulum->bob(state) : state;
}

double periodOf(const System& system, const State& start) {
  const double period = std::visit(
      Overloaded{[](const auto&) { return notANumber; },
                 [&](const Pendulum& pendulum) { return pendulum.period(start); },
                 [](const Spring& spring) {
                   const double decay = spring.damping / (2 * spring.mass);
                   return 2 * pi / std::sqrt(spring.stiffness / spring.mass - decay * decay);
                 },
                 [&](const Orbit& orbit) {
                   const double semiMajorAxis =
                       1 / (2 / length(start.position) - dot(start.velocity, start.velocity) / orbit.gm);
                   return 2 * pi * semiMajorAxis * std::sqrt(semiMajorAxis / orbit.gm);
                 }},
      system);
  return period > 0 && period < infinity ? period : notANumber;
}

double timeScaleOf(const System& system, const State& start) {
  const double rate = std::visit(
      Overloaded{
          [](const auto&) { return 0.0; }, [](const LinearDrag& fall) { return fall.drag / fall.mass; },
          [&](const QuadraticDrag& fall) {
            return std::max(fall.drag / fall.mass * length(start.velocity),
                            std::sqrt(fall.drag / fall.mass * std::abs(fall.apparentG())));
          },
          [](const Spring& spring) {
            return std::max(std::sqrt(spring.stiffness / spring.mass), spring.damping / spring.mass);
          },
          [](const Pendulum& pendulum) { return std::sqrt(std::abs(pendulum.g) / pendulum.length); },
          [&](const Orbit& orbit) { return 2 * std::sqrt(orbit.gm / std::pow(length(start.position), 3)); }},
      system);
  return rate > 0 ? 1 / rate : infinity;
}

}  // namespace rebond
