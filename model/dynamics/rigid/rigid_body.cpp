#include "model/dynamics/rigid/rigid_body.h"

#include "model/shapes/inertia.h"

namespace rebond {

Build::Build(Body given) : body(std::move(given)) {
  const Outline outline = outlineOf(body.shape);
  const Vec2 size = boundsOf(outline).size();
  centroid = std::holds_alternative<Box>(body.shape) ? Vec2{} : centroidOf(outline);
  pieces = piecesOf(body.shape, {-centroid, 0});
  mass = body.mass.value_or(areaOf(outline));
  inertia = mass * inertiaPerKilogram(outline);
  slop = std::min(0.005, 0.02 * std::min(size.x, size.y));
}

RigidBody::RigidBody(const Body& body)
    : build(std::make_shared<const Build>(body)),
      centre(body.placement().toWorld(build->centroid)),
      angle(body.angle) {}

Mover moverOf(const Build& build) {
  return build.body.isStatic ? Mover{}
                             : Mover{build.body.velocity, build.body.spin, 1 / build.mass, 1 / build.inertia};
}

}  // namespace rebond
