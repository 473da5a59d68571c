#pragma once

#include <QDeadlineTimer>

#include "views/render/camera.h"
#include "views/render/stroking.h"
#include "views/render/theme.h"

namespace rebond {

/// Thousands of discs. In a picture they are stamped from a cache, which is ten times faster than drawing
/// them.
/// Once the deadline has passed, the rest are dots.
void paintCrowd(QPainter& painter, const Crowd& crowd, const Camera& camera, const Theme& theme,
                Medium medium, QDeadlineTimer inFull);

}  // namespace rebond
