#pragma once

#include <QWidget>

#include "lessons/scene/scene_file.h"

namespace rebond {

/// Asks which parameters to fit to the scene's measurements, and gives the fitted scene.
std::optional<SavedScene> askFit(const SavedScene& saved, QWidget* parent);

}  // namespace rebond
