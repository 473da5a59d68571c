#pragma once

#include "model/scene/scene.h"

// In an open-ended run, an edit made during play does not change the past: it is logged at its tick.

namespace rebond {

Scene applied(Scene scene, const Input& input);

/// The scene as it stands at a tick, with no log.
Scene sceneAt(const Scene& scene, Tick tick);

/// The scene whose log makes it stand as `wanted` from this tick on. What was logged later is dropped.
Scene withInput(Scene scene, Tick tick, const Scene& wanted);

}  // namespace rebond
