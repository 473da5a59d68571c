#include "model/dynamics/rigid/joint_constraint.h"

#include <map>

namespace rebond {
namespace {

Vec2 leverOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local) {
  return body < bodies.size() ? bodies[body].offsetOf(local) : Vec2{};
}

/// An impulse along this axis changes no speed across it, so a pin's two constraints never undo each other.
Vec2 principalAxis(const SolverBody& a, Vec2 toA, const SolverBody& b, Vec2 toB) {
  const auto doubled = [](Vec2 r) { return Vec2{r.x * r.x - r.y * r.y, 2 * r.x * r.y}; };
  return direction(angleOf(a.inverseInertia * doubled(toA) + b.inverseInertia * doubled(toB)) / 2);
}

/// A point that turns does not end a step where its velocity says. This is the difference, in m/s.
Vec2 curving(Vec2 lever, double spin, double h, double gentleTurn) {
  const double turn = spin * h;
  return std::abs(turn) < gentleTurn ? -spin * turn / 2 * (lever + turn / 3 * perpendicular(lever)) : Vec2{};
}

}  // namespace

Vec2 anchorOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local) {
  return body < bodies.size() ? bodies[body].centre + bodies[body].offsetOf(local) : local;
}

void JointConstraint::prepare(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies) {
  const SolverBody& first = solverBodies[a];
  const SolverBody& second = solverBodies[b];
  toA = leverOf(bodies, a, onA);
  toB = leverOf(bodies, b, onB);
  const Vec2 apart = anchorOf(bodies, b, onB) - anchorOf(bodies, a, onA);
  const Vec2 kept =
      constraints[0].impulse * constraints[0].axis + constraints[1].impulse * constraints[1].axis;
  const Vec2 axis = length > 0 ? normalized(apart) : principalAxis(first, toA, second, toB);
  constraints = {constraintAlong(axis, first, toA, second, toB),
                 constraintAlong(perpendicular(axis), first, toA, second, toB)};
  errors = {dot(apart, axis) - length, cross(axis, apart)};
  for (Constraint& constraint : usedConstraints())
    constraint.impulse = dot(kept, constraint.axis);
}

// Aimed again at each iteration, this is the method SHAKE. With a target of 0, a pendulum would lose energy
// at every step; and with one aim from the old velocities, a chain would.
void JointConstraint::aim(std::span<const SolverBody> solverBodies, double h, double gentleTurn) {
  const SolverBody& first = solverBodies[a];
  const SolverBody& second = solverBodies[b];
  const Vec2 wanted = curving(toA, first.spin, h, gentleTurn) - curving(toB, second.spin, h, gentleTurn);
  for (Constraint& constraint : constraints)
    constraint.target = dot(wanted, constraint.axis);
  if (length > 0) {
    const double across = constraints[1].speed(first, second) - constraints[1].target;
    if (std::abs(across * h) < gentleTurn * length)
      constraints[0].target -= across * across * h / (2 * length);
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
