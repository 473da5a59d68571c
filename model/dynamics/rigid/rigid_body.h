#pragma once

#include <memory>

#include "model/dynamics/rigid/constraint.h"
#include "model/scene/scene.h"
#include "model/shapes/convex.h"

namespace rebond {

/// What never changes in a body.
struct BodyProperties {
  explicit BodyProperties(Body given);

  Body body;
  Vec2 centroid;               ///< In the body's own frame.
  std::vector<Convex> pieces;  ///< About the centroid.
  double mass;
  double inertia;    ///< About the centroid, in kg·m².
  double slop;       ///< The overlap that is left alone, so that a resting contact lasts.
  double thickness;  ///< Of its thinnest piece.
  double reach = 0;  ///< How far from the centroid a turn moves anything: 0 for a disc.
};

struct RigidBody {
  explicit RigidBody(const Body& body);

  /// From the body's own frame, where joints are anchored.
  Vec2 offsetOf(Vec2 local) const { return Transform({}, angle).turn(local - properties->centroid); }

  std::shared_ptr<const BodyProperties> properties;
  Vec2 centre;
  double angle;
};

SolverBody solverBodyOf(const BodyProperties& properties);

}  // namespace rebond
