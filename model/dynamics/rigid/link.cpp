#include "model/dynamics/rigid/link.h"

#include <map>

namespace rebond {
namespace {

/// Past this many radians a tick, a chain is whipping, and looking ahead would feed it.
constexpr double gentleTurn = 0.2;

Vec2 leverOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local) {
  return body < bodies.size() ? bodies[body].offsetOf(local) : Vec2{};
}

/// An impulse along this axis changes no speed across it, so a pin's two rules never undo each other.
Vec2 principalAxis(const Mover& a, Vec2 toA, const Mover& b, Vec2 toB) {
  const auto doubled = [](Vec2 r) { return Vec2{r.x * r.x - r.y * r.y, 2 * r.x * r.y}; };
  return direction(angleOf(a.inverseInertia * doubled(toA) + b.inverseInertia * doubled(toB)) / 2);
}

/// A point that turns ends a tick nearer its centre than its velocity says. This is by how much, in m/s.
Vec2 curving(Vec2 lever, double spin, double h) {
  return std::abs(spin * h) < gentleTurn ? -spin * spin * h / 2 * lever : Vec2{};
}

}  // namespace

Vec2 anchorOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local) {
  return body < bodies.size() ? bodies[body].centre + bodies[body].offsetOf(local) : local;
}

// The targets allow for the curve of each path. With a target of 0, a pendulum would lose energy at every
// tick.
void Link::aim(std::span<const RigidBody> bodies, std::span<const Mover> movers, double h) {
  const Mover& first = movers[a];
  const Mover& second = movers[b];
  const Vec2 toA = leverOf(bodies, a, onA);
  const Vec2 toB = leverOf(bodies, b, onB);
  const Vec2 apart = anchorOf(bodies, b, onB) - anchorOf(bodies, a, onA);
  const Vec2 kept = rules[0].impulse * rules[0].axis + rules[1].impulse * rules[1].axis;
  const Vec2 axis = length > 0 ? normalized(apart) : principalAxis(first, toA, second, toB);
  rules = {ruleAlong(axis, first, toA, second, toB), ruleAlong(perpendicular(axis), first, toA, second, toB)};
  errors = {dot(apart, axis) - length, cross(axis, apart)};
  Vec2 wanted = curving(toA, first.spin, h) - curving(toB, second.spin, h);
  if (length > 0)
    wanted = wanted + curving(length * axis, rules[1].speed(first, second) / length, h);
  for (Rule& rule : usedRules()) {
    rule.target = dot(wanted, rule.axis);
    rule.impulse = dot(kept, rule.axis);
  }
}

void Link::solveRules(std::span<Mover> movers) {
  for (Rule& rule : usedRules())
    solve(rule, movers[a], movers[b], -strongest, strongest);
}

std::vector<Link> linksOf(const Joints& joints, std::span<const RigidBody> bodies) {
  std::map<std::string_view, BodyId> ids{{"", static_cast<BodyId>(bodies.size())}};
  for (BodyId id = 0; id < bodies.size() && !joints.empty(); ++id)
    ids.emplace(bodies[id].build->body.name, id);
  std::vector<Link> links;
  for (const Joint& joint : joints) {
    if (ids.contains(joint.first) && ids.contains(joint.second))
      links.push_back({ids[joint.first], ids[joint.second], joint.onFirst, joint.onSecond, joint.length});
  }
  return links;
}

}  // namespace rebond
