#pragma once

#include "model/scene/scene.h"

// In an open-ended run, an edit made during play does not change the past: it is logged at its tick.

namespace rebond {

Scene applied(Scene scene, const Input& input);

/// The scene as it stands at a tick, with no log.
Scene sceneAt(const Scene& scene, Tick tick);

/// The same for its parameters alone, without copying its bodies.
Parameters parametersAt(const Scene& scene, Tick tick);

/// The scene whose log makes it stand as `wanted` from this tick on. What was logged later is dropped.
/// In a lab whose bodies move, `moved` is how they reach that tick.
Scene withInput(Scene scene, Tick tick, const Scene& wanted,
                const std::optional<std::vector<Body>>& moved = {});
/// What an input does to a list of this many bodies.
std::optional<Splice> spliceOf(const Input& input, std::size_t bodies);
/// For bodies that move by themselves, and stand thus when the input comes.
Input withMoveAsSplice(Input input, const std::vector<Body>& bodies);

}  // namespace rebond
