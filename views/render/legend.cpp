#include "views/render/legend.h"

#include "views/figure/overlays.h"
#include "views/render/plain_text.h"
#include "views/render/stroking.h"

namespace rebond {

Legend legendOf(const Drawing& drawing) {
  Legend legend;
  for (const SeriesName& name : drawing.legend) {
    const auto isCurve = [&](const Item& item) {
      const auto* path = std::get_if<Path>(&item.content);
      return path && path->style.stroke == Stroke::Curve && item.tag.series.contains(name.id);
    };
    const Swatch forCurves = isOverlay(name) ? Swatch::Line : Swatch::LineAndMarker;
    legend.push_back({name, std::ranges::any_of(drawing.items, isCurve) ? forCurves : Swatch::Marker});
  }
  return legend;
}

Legend legendOf(const Plot& plot) {
  const bool hasMarkers = std::ranges::count(plot.series, SeriesKind::MarkedLine, &Series::kind) > 0;
  const Swatch forLines = hasMarkers ? Swatch::LineAndMarker : Swatch::Line;
  Legend legend;
  for (const Series& series : plot.series) {
    if (series.kind != SeriesKind::Bars || plot.groupsBars)
      legend.push_back({series.name, !series.isLine() ? Swatch::Marker
                                                      : (isOverlay(series.name) ? Swatch::Line : forLines)});
  }
  return legend;
}

double paintLegend(QPainter* painter, const QRectF& box, const Legend& entries, const Theme& theme) {
  const QFont font = theme.font(TextSize::Small);

  const double rowHeight = 1.4 * theme.textPixels;
  QPointF at = box.topLeft();
  for (const auto& [entry, swatch] : entries) {
    const double sample = (swatch == Swatch::Marker ? 5 : 18) * theme.linePixels;
    const double width = sample + 0.4 * theme.textPixels + textSize(entry.text, font).width();
    if (at.x() > box.left() && at.x() + width > box.right())
      at = {box.left(), at.y() + rowHeight};
    if (painter) {
      const QPointF start = at + QPointF(0, rowHeight / 2);
      if (swatch != Swatch::Marker)
        strokeRun(*painter, {start, start + QPointF(sample, 0)}, theme.pen({entry.tone, Stroke::Curve}),
                  Medium::File);
      if (swatch == Swatch::Marker || (swatch == Swatch::LineAndMarker && entry.tone != Look::Thin))
        paintMarker(*painter, start + QPointF(sample / 2, 0), 2.1 * theme.linePixels, entry.tone, theme);
      paintText(*painter, {at + QPointF(sample + 0.4 * theme.textPixels, 0), QSizeF(0, rowHeight)},
                Qt::AlignLeft, entry.text, font, theme.textColour());
    }
    at.rx() += width + 1.2 * theme.textPixels;
  }
  return entries.empty() ? 0 : at.y() + rowHeight - box.top();
}

}  // namespace rebond
