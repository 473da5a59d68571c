#pragma once

#include <QWidget>

#include "model/scene/scene.h"

namespace rebond {

/// Lets the user type a body's vertices in the scene's coordinates. Nothing if they give up or change
/// nothing.
std::optional<Scene> askVertices(Scene scene, std::size_t index, QWidget* parent);

}  // namespace rebond
