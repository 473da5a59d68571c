#include "model/dynamics/rigid/totals.h"

namespace rebond {

Totals totalsOf(const World& world) {
  Totals totals;
  for (std::size_t i = 0; i < world.bodies().size(); ++i) {
    const RigidBody& body = world.bodies()[i];
    const Build& build = *body.build;
    const Mover& mover = world.movers()[i];
    if (build.body.isStatic)
      continue;
    const double turning = build.inertia * mover.spin * mover.spin / 2;
    totals.momentum = totals.momentum + build.mass * mover.velocity;
    totals.angularMomentum += build.mass * cross(body.centre, mover.velocity) + build.inertia * mover.spin;
    totals.turning += turning;
    totals.kinetic += build.mass * squaredLength(mover.velocity) / 2 + turning;
    totals.potential -= build.mass * dot(world.settings().gravity, body.centre);
  }
  return totals;
}

double deepestOverlap(const Contacts& contacts) {
  double deepest = 0;
  for (const ContactFacts& facts : contacts.facts)
    deepest = std::max(deepest, facts.depth);
  return deepest;
}

double worstClosingSpeed(const World& world) {
  double worst = 0;
  for (const RigidContact& contact : world.contacts().rules)
    worst = std::max(worst, contact.normal.target -
                                contact.normal.speed(world.movers()[contact.a], world.movers()[contact.b]));
  return worst;
}

double worstStretch(const World& world) {
  double worst = 0;
  for (const Link& link : world.links()) {
    const Vec2 apart =
        anchorOf(world.bodies(), link.b, link.onB) - anchorOf(world.bodies(), link.a, link.onA);
    worst = std::max(worst, std::abs(length(apart) - link.length));
  }
  return worst;
}

}  // namespace rebond
