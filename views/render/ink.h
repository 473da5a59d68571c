#pragma once

#include <QPainter>

#include "views/render/theme.h"

// The few strokes that every figure is made of, in pixels.

namespace rebond {

/// A screen is repainted at every move of the pointer, and may take short cuts that a file must not.
enum class Medium : std::uint8_t { Screen, File };

/// 8 points, and a little.
constexpr int smallestTypePixels = 11;

/// How far a thinned curve may stray, in pixels.
constexpr double toleranceFor(Medium medium) {
  return medium == Medium::Screen ? 0.2 : 0.03;
}

void strokeRun(QPainter& painter, const QPolygonF& run, const QPen& pen, Medium medium);
void paintMarker(QPainter& painter, QPointF at, double radius, Role role, const Theme& theme,
                 double opacity = 1);

// Plain text, which may hold line feeds and subscript marks.
QSizeF textSize(const QString& text, const QFont& font);
void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               const QFont& font, const QColor& colour);
/// With line feeds between words where a line would be wider, and an ellipsis in place of any further lines.
QString wrapped(const QString& text, const QFont& font, double width, int mostLines = 1000);
/// The same text for a widget that reads HTML.
QString toHtml(const QString& text);

enum class Swatch : std::uint8_t { Line, LineAndMarker, Marker };

/// Paints a legend in as many rows as it needs, or only measures it if there is no painter. Gives its height.
double paintLegend(QPainter* painter, const QRectF& box, const std::vector<Phrase>& entries, Swatch swatch,
                   const Theme& theme);

/// Round values across a range, about `spacing` pixels apart, with labels that all differ.
struct Graduation {
  double value = 0;
  QString label;
};
std::vector<Graduation> graduate(Interval range, double pixels, double spacing);

}  // namespace rebond
