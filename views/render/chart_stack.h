#pragma once

#include <span>

#include "views/render/chart_painter.h"
#include "views/render/stroking.h"

namespace rebond {

/// Places charts one above the other, with equal plotting areas whose left edges line up. Charts against time
/// share their x title and, where it is the same, their legend. A note on a series stays on the first only.
/// Too many for the height go in several columns.
std::vector<ChartPlacement> stackCharts(std::span<Chart> charts, const QRectF& page, const Theme& theme,
                                        bool hasLegends = true);
/// The time cursor and what follows it.
void paintCursor(QPainter& painter, const Chart& chart, const Camera& camera, const Theme& theme,
                 Medium medium);

}  // namespace rebond
