#pragma once

#include "model/scene/scene.h"
#include "views/figure/handle.h"

namespace rebond {

/// The handles of a body, but for its whole surface, which moves it. `stalk` is how far the turning and
/// scaling handles stand off, in metres.
std::vector<Handle> handlesOf(const Body& body, std::size_t index, Tone tone, double stalk);

}  // namespace rebond
