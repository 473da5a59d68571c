#include "model/dynamics/rigid/joint_constraint.h"

#include <map>

namespace rebond {
namespace {

/// Past this many radians a tick, a chain is whipping, and looking ahead would feed it.
constexpr double gentleTurn = 0.2;

Vec2 leverOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local) {
  return body < bodies.size() ? bodies[body].offsetOf(local) : Vec2{};
}

/// An impulse along this axis changes no speed across it, so a pin's two constraints never undo each other.
Vec2 principalAxis(const SolverBody& a, Vec2 toA, const SolverBody& b, Vec2 toB) {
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
void JointConstraint::prepare(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies,
                              double h) {
  const SolverBody& first = solverBodies[a];
  const SolverBody& second = solverBodies[b];
  const Vec2 toA = leverOf(bodies, a, onA);
  const Vec2 toB = leverOf(bodies, b, onB);
  const Vec2 apart = anchorOf(bodies, b, onB) - anchorOf(bodies, a, onA);
  const Vec2 kept =
      constraints[0].impulse * constraints[0].axis + constraints[1].impulse * constraints[1].axis;
  const Vec2 axis = length > 0 ? normalized(apart) : principalAxis(first, toA, second, toB);
  constraints = {constraintAlong(axis, first, toA, second, toB),
                 constraintAlong(perpendicular(axis), first, toA, second, toB)};
  errors = {dot(apart, axis) - length, cross(axis, apart)};
  Vec2 wanted = curving(toA, first.spin, h) - curving(toB, second.spin, h);
  if (length > 0)
    wanted = wanted + curving(length * axis, constraints[1].speed(first, second) / length, h);
  for (Constraint& constraint : usedConstraints()) {
    constraint.target = dot(wanted, constraint.axis);
    constraint.impulse = dot(kept, constraint.axis);
  }
}

void JointConstraint::solveConstraints(std::span<SolverBody> solverBodies) {
  for (Constraint& constraint : usedConstraints())
    solve(constraint, solverBodies[a], solverBodies[b], -maxImpulse, maxImpulse);
}

std::vector<JointConstraint> jointConstraintsOf(const Joints& joints, std::span<const RigidBody> bodies) {
  std::map<std::string_view, BodyId> ids{{"", static_cast<BodyId>(bodies.size())}};
  for (BodyId id = 0; id < bodies.size() && !joints.empty(); ++id)
    ids.emplace(bodies[id].properties->body.name, id);
  std::vector<JointConstraint> jointConstraints;
  for (const Joint& joint : joints) {
    if (ids.contains(joint.first) && ids.contains(joint.second))
      jointConstraints.push_back(
          {ids[joint.first], ids[joint.second], joint.onFirst, joint.onSecond, joint.length});
  }
  return jointConstraints;
}

}  // namespace rebond
