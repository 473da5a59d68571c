#pragma once

#include "views/figure/drawing.h"

// Rebond's own pixel art.

namespace rebond {

using SharedPicture = std::shared_ptr<const Picture>;

constexpr int runnerPictures = 4;
/// Facing right.
SharedPicture runnerPicture(int index);
SharedPicture rocketPicture();
SharedPicture rockPicture();
SharedPicture ringPicture();
SharedPicture swordPicture();
SharedPicture wallPicture();
/// Stands for a picture that is not there.
SharedPicture unknownPicture();

/// Centred on the placement's origin, with square pixels of this side.
Sprite spriteAt(SharedPicture picture, const Transform& placement, double pixelSize, double opacity = 1);

}  // namespace rebond
