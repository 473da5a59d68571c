#include "model/dynamics/rigid/rigid_body.h"

#include "model/collision/projection.h"
#include "model/shapes/inertia.h"

namespace rebond {

BodyProperties::BodyProperties(Body given) : body(std::move(given)) {
  const Outline outline = outlineOf(body.shape);
  const Vec2 size = boundsOf(outline).size();
  centroid = std::holds_alternative<Box>(body.shape) ? Vec2{} : centroidOf(outline);
  pieces = piecesOf(body.shape, {-centroid, 0});
  mass = body.mass.value_or(areaOf(outline));
  inertia = mass * inertiaPerKilogram(outline);
  slop = std::min(0.005, 0.02 * std::min(size.x, size.y));
  thickness = infinity;
  for (const Convex& piece : pieces) {
    thickness = std::min(thickness, widthOf(piece));
    for (const Vec2 vertex : piece.vertices)
      reach = std::max(reach, length(vertex));
  }
}

RigidBody::RigidBody(const Body& body)
    : properties(std::make_shared<const BodyProperties>(body)),
      centre(body.placement().toWorld(properties->centroid)),
      angle(body.angle) {}

SolverBody solverBodyOf(const BodyProperties& properties) {
  return properties.body.isStatic ? SolverBody{}
                                  : SolverBody{properties.body.velocity, properties.body.spin,
                                               1 / properties.mass, 1 / properties.inertia};
}

}  // namespace rebond
