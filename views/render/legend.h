#pragma once

#include <QPainter>

#include "views/figure/chart.h"
#include "views/render/theme.h"

namespace rebond {

enum class Swatch : std::uint8_t { Line, LineAndMarker, Marker };

struct LegendEntry {
  SeriesName name;
  Swatch swatch;
};
using Legend = std::vector<LegendEntry>;

Legend legendOf(const Drawing& drawing);
/// Bars that their categories name need no entry. Lines all show their markers if any has them.
Legend legendOf(const Plot& plot);

/// Paints a legend in as many rows as it needs, or only measures it if there is no painter. Gives its height.
double paintLegend(QPainter* painter, const QRectF& box, const Legend& entries, const Theme& theme);

}  // namespace rebond
