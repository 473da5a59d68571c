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
  double maxImpulse = infinity;  ///< The largest impulse of one tick, for each constraint.

  std::array<Constraint, 2> constraints = {};  ///< A rod has no use for the second.
  std::array<double, 2> errors = {};           ///< Along each constraint's axis, in metres.

  std::span<Constraint> usedConstraints() { return std::span(constraints).first(length > 0 ? 1 : 2); }
  /// Sets the constraints for a tick of h seconds. Their impulses start as they were in the last one.
  void prepare(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies, double h);
  void solveConstraints(std::span<SolverBody> solverBodies);
};

/// A joint that names a body which is not there is left out.
std::vector<JointConstraint> jointConstraintsOf(const Joints& joints, std::span<const RigidBody> bodies);
/// Where a point of a body is, or a point of the world.
Vec2 anchorOf(std::span<const RigidBody> bodies, BodyId body, Vec2 local);

}  // namespace rebond
