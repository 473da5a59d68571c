#pragma once

#include "views/render/camera.h"

namespace rebond {

/// With square pixels at any zoom, also in a vector file, whose reader would blur an embedded picture.
void paintSprite(QPainter& painter, const Sprite& sprite, const Camera& camera);

}  // namespace rebond
