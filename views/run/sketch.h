#pragma once

#include "model/scene/scene.h"
#include "views/figure/frame.h"

namespace rebond {

/// Where a scene's bodies stand, and nothing that has to be worked out. It stands in for a frame that was
/// stopped.
Frame sketchOf(const Scene& scene);

}  // namespace rebond
