#include "views/render/legend.h"

#include "views/render/plain_text.h"
#include "views/render/stroking.h"

namespace rebond {

double paintLegend(QPainter* painter, const QRectF& box, const std::vector<Phrase>& entries, Swatch swatch,
                   const Theme& theme) {
  const QFont font = theme.font(TextSize::Small);
  const double sample = (swatch == Swatch::Marker ? 5 : 18) * theme.linePixels;
  const double rowHeight = 1.4 * theme.textPixels;
  QPointF at = box.topLeft();
  for (const Phrase& entry : entries) {
    const double width = sample + 0.4 * theme.textPixels + textSize(entry.text, font).width();
    if (at.x() > box.left() && at.x() + width > box.right())
      at = {box.left(), at.y() + rowHeight};
    if (painter) {
      const QPointF start = at + QPointF(0, rowHeight / 2);
      if (swatch != Swatch::Marker)
        strokeRun(*painter, {start, start + QPointF(sample, 0)}, theme.pen({entry.role, Stroke::Curve}),
                  Medium::File);
      if (swatch == Swatch::Marker || (swatch == Swatch::LineAndMarker && entry.role != Role::Exact))
        paintMarker(*painter, start + QPointF(sample / 2, 0), 2.1 * theme.linePixels, entry.role, theme);
      paintText(*painter, {at + QPointF(sample + 0.4 * theme.textPixels, 0), QSizeF(0, rowHeight)},
                Qt::AlignLeft, entry.text, font, theme.textColour());
    }
    at.rx() += width + 1.2 * theme.textPixels;
  }
  return entries.empty() ? 0 : at.y() + rowHeight - box.top();
}

}  // namespace rebond
