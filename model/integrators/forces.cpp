#include "model/integrators/forces.h"

#include "model/core/interval.h"
#include "model/core/overloaded.h"

namespace rebond {

double massOf(const System& system) {
  return std::visit(
      Overloaded{[](const FirstOrder&) { return notANumber; }, [](const auto& known) { return known.mass; }},
      system);
}

std::vector<Force> forcesOn(const System& system, double t, const State& state, bool isHeld) {
  using Kind = Force::Kind;
  using Forces = std::vector<Force>;
  const Vec3 x = state.position;
  const Vec3 v = state.velocity;
  const auto weight = [](const auto& body) { return Force{Kind::Weight, {0, -body.mass * body.g, 0}}; };
  const auto lift = [](const auto& body) {
    return Force{Kind::Buoyancy, {0, body.buoyancy * body.mass * body.g, 0}};
  };
  Forces forces = std::visit(
      Overloaded{[&](const Projectile& body) { return Forces{weight(body)}; },
                 [&](const LinearDrag& body) {
                   return Forces{weight(body), lift(body), {Kind::Drag, -body.drag * v}};
                 },
                 [&](const QuadraticDrag& body) {
                   return Forces{weight(body), lift(body), {Kind::Drag, -body.drag * length(v) * v}};
                 },
                 [&](const Spring& body) {
                   return Forces{{Kind::Spring, -body.stiffness * x}, {Kind::Drag, -body.damping * v}};
                 },
                 [&](const Pendulum& body) {
                   const double tension = body.mass * (body.g * std::cos(x.x) + body.length * v.x * v.x);
                   return Forces{weight(body),
                                 {Kind::Tension, -tension / body.length * body.bob(state).position}};
                 },
                 [&](const Orbit& body) { return Forces{{Kind::Attraction, body.mass * body(t, x, v)}}; },
                 [](const FirstOrder&) { return Forces{}; },
                 [&](const Custom& body) { return Forces{{Kind::Typed, body.mass * body(t, x, v)}}; }},
      system);
  std::erase_if(forces, [](const Force& force) {
    return (force.kind == Kind::Drag || force.kind == Kind::Buoyancy) && force.newtons == Vec3{};
  });
  if (isHeld)
    forces.push_back({Kind::Hand, -1 * secondLaw(forces, 1)});
  return forces;
}

}  // namespace rebond
