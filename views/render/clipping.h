#pragma once

#include <optional>
#include <span>
#include <vector>

#include <QLineF>
#include <QPolygonF>

#include "views/render/camera.h"

// Geometry is cut to the page here, before any back end sees it: huge coordinates corrupt a PDF and stall
// dashing, and SVG output ignores clip regions.

namespace rebond {

std::optional<QLineF> clipped(QLineF line, const QRectF& area);

/// The parts of a polyline that show, in pixels: cut at the area's edge and at values that are not finite,
/// and thinned to within `tolerance` pixels.
std::vector<QPolygonF> visibleRuns(std::span<const Vec2> points, const Camera& camera, double tolerance);

/// The part of a filled polygon that shows, in pixels.
QPolygonF visibleArea(std::span<const Vec2> vertices, const Camera& camera);

/// Of points in order of x, those that can change the picture: up to `lastX`, about the visible range, and
/// only the extremes of each column of pixels where they crowd.
std::vector<Vec2> tellingPoints(std::span<const Vec2> points, const Camera& camera, double lastX);

}  // namespace rebond
