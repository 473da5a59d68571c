#pragma once

#include "views/figure/frame.h"

namespace rebond {

/// Whether a formula over the frame's named values holds. Throws InputError if it cannot be read.
bool isGoalMet(const QString& goal, const Frame& frame);

}  // namespace rebond
