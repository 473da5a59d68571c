#pragma once

#include <array>
#include <span>

#include "model/broadphase/pair_search.h"
#include "model/dynamics/rigid/rigid_body.h"

namespace rebond {

/// A joint in the solver. The world counts as a static body, after all the others.
struct JointConstraint {
  BodyId a;
  BodyId b;
  Vec2 onA;
  Vec2 onB;
  double length;                 ///< 0 for a pin.
  double maxImpulse = infinity;  ///< The largest impulse of one sub-step, for each constraint.

  std::array<Constraint, 2> constraints = {};  ///< A rod has no use for the second.
  std::array<double, 2> errors = {};           ///< Along each constraint's axis, in metres.
  Vec2 toA = {};                               ///< From each centroid to its anchor.
  Vec2 toB = {};

  std::size_t constraintCount() const { return length > 0 ? 1 : 2; }
  std::span<Constraint> usedConstraints() { return std::span(constraints).first(constraintCount()); }
  /// Sets the constraints for where the bodies are, with targets of 0. Their impulses stay as they were.
  void prepare(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies);
  /// Sets the targets at which the joint will still hold after h seconds, along curved paths. A link that
  /// turns by more than `gentleTurn` radians meanwhile is whipping. Looking ahead would feed it, so it is
  /// left to slow down.
  void aim(std::span<const SolverBody> solverBodies, double h, double gentleTurn);
  void solveConstraints(std::span<SolverBody> solverBodies);
};

/// A joint that names a body which is not there is left out.
std::vector<JointConstraint> jointConstraintsOf(const Joints& joints, std::span<const RigidBody> bodies);
/// Where a point of a body is, or a point of the world.
Vec2 anchorOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local);

}  // namespace rebond
