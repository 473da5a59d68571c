#pragma once

#include <span>

#include "lessons/scene/overlay.h"
#include "views/figure/frame.h"

namespace rebond {

/// Lays each overlay on its chart or on the picture, as a series, and makes room for it. `view` is the one
/// that was asked for, if any. A picture in lanes or in perspective takes none.
void layOverlays(std::span<const Overlay> overlays, const QString& view, Frame& frame);

/// Adds a series in the chart's own coordinates, and stretches the axes to hold it.
void layOnChart(Series series, Chart& chart, std::vector<Chart>& all);

/// True for measurements too.
bool isOverlay(const SeriesName& name);

/// Gives the charts the ranges that their scene fixes.
void fixRanges(const std::map<QString, FixedRanges>& ranges, Frame& frame);

/// The two bars through a point, as far as they have a length.
std::vector<Path> errorBars(Vec2 point, const Bounds& reach, Tone tone);

}  // namespace rebond
