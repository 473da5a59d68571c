#pragma once

#include <QPainter>

namespace rebond {

/// 8 points, and a little.
constexpr int smallestTypePixels = 11;

// Plain text, which may hold line feeds and subscript marks.
QSizeF textSize(const QString& text, const QFont& font);
void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               const QFont& font, const QColor& colour);
/// With line feeds between words where a line would be wider, and an ellipsis in place of any further lines.
QString wrapped(const QString& text, const QFont& font, double width, int mostLines = 1000);
/// The same text for a widget that reads HTML.
QString toHtml(const QString& text);

}  // namespace rebond
