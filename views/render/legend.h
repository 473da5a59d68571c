#pragma once

#include <QPainter>

#include "views/render/theme.h"

namespace rebond {

enum class Swatch : std::uint8_t { Line, LineAndMarker, Marker };

/// Paints a legend in as many rows as it needs, or only measures it if there is no painter. Gives its height.
double paintLegend(QPainter* painter, const QRectF& box, const std::vector<Phrase>& entries, Swatch swatch,
                   const Theme& theme);

}  // namespace rebond
