#pragma once

#include <QWidget>

#include "lessons/scene/scene_file.h"

namespace rebond {

/// Asks for a parameter and its values, and gives the scene with one run for each.
std::optional<SavedScene> askVariation(const SavedScene& saved, QWidget* parent);

}  // namespace rebond
