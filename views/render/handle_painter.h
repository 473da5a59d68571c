#pragma once

#include <QPainter>

#include "views/figure/handle.h"
#include "views/render/camera.h"
#include "views/render/theme.h"

namespace rebond {

/// How far the turning and scaling handles stand off their shape, in pixels.
double stalkLength(const Theme& theme);
QRectF handleBox(const Handle& handle, const Camera& camera, const Theme& theme);
/// `isHot` when the pointer is on it.
void paintHandle(QPainter& painter, const Handle& handle, const Camera& camera, const Theme& theme,
                 bool isHot);

}  // namespace rebond
