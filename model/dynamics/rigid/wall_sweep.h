#pragma once

#include "model/dynamics/rigid/rigid_body.h"

namespace rebond {

/// A straight move of a body's centroid, with a steady turn about it.
struct Stride {
  Vec2 move;
  double turn = 0;
};

/// The fraction of its stride after which a body is just inside a wall, where the next sub-step finds their
/// contact. It is 1 if the body gets no deeper than that.
double fractionUpToWall(const RigidBody& body, const Stride& stride, const Convex& wall);

}  // namespace rebond
