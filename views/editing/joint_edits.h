#pragma once

#include "model/scene/scene.h"

// These leave the scene as it is where there is nothing to do.

namespace rebond {

/// At a point of a body: to another body that lies there too, or else to the world.
Scene withPin(Scene scene, std::size_t body, Vec2 point);
/// From a point of a body to a point of another body, or of the world if none lies there.
Scene withRod(Scene scene, std::size_t body, Vec2 from, Vec2 to);
Scene withoutJointsOf(Scene scene, std::size_t body);

}  // namespace rebond
