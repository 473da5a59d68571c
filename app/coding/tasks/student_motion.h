#pragma once

#include "app/coding/code_task.h"
#include "model/integrators/steppers.h"

namespace rebond {

/// The curves of a student's integrator on a scene's charted coordinate, with its measured order. It is right
/// if it follows `method`. Throws InputError if plain numbers cannot hold the scene's motion.
StudentView motionViewOf(const Scene& scene, StudentProcess& student, Method method);

}  // namespace rebond
