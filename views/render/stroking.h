#pragma once

#include <QPainter>

#include "views/render/theme.h"

namespace rebond {

/// A screen is repainted at every move of the pointer, and may take short cuts that a file must not.
enum class Medium : std::uint8_t { Screen, File };

/// How far a thinned curve may stray, in pixels.
constexpr double toleranceFor(Medium medium) {
  return medium == Medium::Screen ? 0.2 : 0.03;
}

void strokeRun(QPainter& painter, const QPolygonF& run, const QPen& pen, Medium medium);
void paintMarker(QPainter& painter, QPointF at, double radius, Tone tone, const Theme& theme,
                 double opacity = 1);

}  // namespace rebond
