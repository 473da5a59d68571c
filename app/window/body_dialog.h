#pragma once

#include <optional>

#include "model/scene/scene.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// Asks for the properties of a body that the lab uses, but for its shape and place. Nothing if cancelled.
std::optional<Scene> askBodyProperties(const Appearance& appearance, Scene scene, std::size_t index,
                                       QWidget* parent);

}  // namespace rebond
