#include "model/dynamics/rigid/totals.h"

namespace rebond {

Totals totalsOf(const World& world) {
  Totals totals;
  for (std::size_t i = 0; i < world.bodies().size(); ++i) {
    const RigidBody& body = world.bodies()[i];
    const BodyProperties& properties = *body.properties;
    const SolverBody& solverBody = world.solverBodies()[i];
    if (properties.body.isStatic)
      continue;
    const double turning = properties.inertia * solverBody.spin * solverBody.spin / 2;
    totals.momentum = totals.momentum + properties.mass * solverBody.velocity;
    totals.angularMomentum +=
        properties.mass * cross(body.centre, solverBody.velocity) + properties.inertia * solverBody.spin;
    totals.turning += turning;
    totals.kinetic += properties.mass * squaredLength(solverBody.velocity) / 2 + turning;
    totals.potential -= properties.mass * dot(world.settings().gravity, body.centre);
  }
  return totals;
}

double deepestOverlap(const Contacts& contacts) {
  double deepest = 0;
  for (const ManifoldPoint& point : contacts.points)
    deepest = std::max(deepest, point.depth);
  return deepest;
}

double worstClosingSpeed(const World& world) {
  double worst = 0;
  for (const ContactConstraint& contact : world.contacts().constraints)
    worst = std::max(worst, contact.normal.target - contact.normal.speed(world.solverBodies()[contact.a],
                                                                         world.solverBodies()[contact.b]));
  return worst;
}

double worstStretch(const World& world) {
  double worst = 0;
  for (const JointConstraint& link : world.jointConstraints()) {
    const Vec2 apart =
        anchorOf(world.bodies(), link.b, link.onB) - anchorOf(world.bodies(), link.a, link.onA);
    worst = std::max(worst, std::abs(length(apart) - link.length));
  }
  return worst;
}

}  // namespace rebond
