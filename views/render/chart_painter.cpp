#include "views/render/chart_painter.h"

#include "lessons/text/numbers.h"
#include "views/figure/overlays.h"
#include "views/render/clipping.h"
#include "views/render/legend.h"
#include "views/render/plain_text.h"
#include "views/render/primitive_painter.h"
#include "views/render/scene_painter.h"
#include "views/render/tikz_device.h"

namespace rebond {
namespace {

QRectF headerBox(const ChartPlacement& placement, const Theme& theme) {
  return placement.page.adjusted(theme.em(placement.page.width() < theme.em(22) ? 0.6 : 2), theme.em(0.4),
                                 -theme.em(0.5), 0);
}

/// The legend and the notes stand above the axes, where they can cover no data. Gives their height.
double paintHeader(QPainter* painter, const Plot& plot, const ChartPlacement& placement, const Theme& theme) {
  const QRectF box = headerBox(placement, theme);
  double height =
      paintLegend(painter, box, placement.hasLegend || plot.groupsBars ? legendOf(plot) : Legend(), theme);
  const QFont font = theme.font(TextSize::Small, QFont::DemiBold);
  for (const Phrase& note : plot.notes) {
    const QString lines = wrapped(note.text, font, box.width());
    const QRectF room(box.left(), box.top() + height, box.width(), textSize(lines, font).height());
    if (painter)
      paintText(*painter, room, Qt::AlignLeft, lines, font, theme.textColour(note.tone));
    height += room.height();
  }
  return height;
}

/// Powers of ten across a range of logarithms.
std::vector<Graduation> decades(Interval range, double pixels, double spacing) {
  range = common(range, {-300, 300});
  const int step = static_cast<int>(std::clamp(
      std::min(std::ceil(range.size() * spacing / pixels), std::floor(range.size() / 3)), 1.0, 600.0));
  std::vector<Graduation> marks;
  for (int power = range.isEmpty() ? 301 : step * static_cast<int>(std::ceil(range.min / step - 1e-9));
       power <= std::min(range.max + 1e-9, 300.0); power += step)
    marks.push_back({static_cast<double>(power), power == 0 ? "1" : tenToThe(power)});
  return marks;
}

/// A bar chart ends on round values, a little past its longest bars.
Interval yRangeOf(const Plot& plot) {
  const Interval range =
      plot.y.isCount ? united(plot.y.range, {plot.y.range.min, plot.y.range.min + 2.5}) : plot.y.range;
  if (!plot.hasBars())
    return range;
  const double room = range.size() > 0 ? 0.15 * range.size() : 1;
  return {range.min < 0 ? range.min - room : 0, range.max + room};
}

/// What the chart libraries leave to us: markers, error bars, and a line over a bar chart.
void paintPoints(QPainter& painter, const Series& series, const Plot& plot, const Camera& camera,
                 const Theme& theme, Medium medium) {
  const std::vector<Vec2>& points = *series.points;
  Items lines;
  if (series.isLine() && plot.hasBars())
    lines.emplace_back(Path{points, {series.name.tone, Stroke::Curve}});
  for (std::size_t i = 0; i < series.errors.size(); ++i) {
    for (Path& bar : errorBars(points[i], series.errors[i], series.name.tone))
      lines.emplace_back(std::move(bar));
  }
  if (!lines.empty())
    PrimitivePainter(painter, camera, theme, medium).paint(lines);
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Vec2 point : series.isMarked() ? std::span(points) : std::span<const Vec2>()) {
    const QPointF at = camera.toPixels(point);
    if (isFinite(point) && point.x <= plot.endOf(series) && camera.area.adjusted(-1, -1, 1, 1).contains(at))
      paintMarker(painter, at, 1.9 * theme.linePixels, series.name.tone, theme);
  }
}

}  // namespace

std::vector<Vec2> drawnPoints(const Series& series, const Plot& plot, const Camera& camera) {
  if (!series.isLine())
    return {};
  return series.atTicks ? tellingPoints(*series.points, camera, plot.endOf(series)) : *series.points;
}

std::vector<Graduation> xGraduations(const Plot& plot, const Camera& camera, const Theme& theme) {
  if (plot.x.isLogarithmic)
    return decades(camera.visible().x, camera.area.width(), theme.em(3));
  std::vector<Graduation> marks = graduate(camera.visible().x, camera.area.width(), theme.em(3.6));
  const double widest = marks.empty() ? 0 : textSize(marks.back().label, theme.font(TextSize::Small)).width();
  return widest < theme.em(2.6) ? marks
                                : graduate(camera.visible().x, camera.area.width(), widest + theme.em(1.5));
}

std::vector<Graduation> yGraduations(const Plot& plot, const Camera& camera, const Theme& theme) {
  if (plot.y.isLogarithmic)
    return decades(camera.visible().y, camera.area.height(), theme.em(1.6));
  std::vector<Graduation> marks = graduate(camera.visible().y, camera.area.height(), theme.em(1.9));
  if (plot.y.isCount) {
    std::erase_if(
        marks, [](const Graduation& mark) { return std::abs(mark.value - std::round(mark.value)) > 1e-9; });
    for (Graduation& mark : marks)
      mark.label = fixed(mark.value, 0);
  }
  return marks;
}

Camera chartCamera(const Plot& plot, const ChartPlacement& placement, const Theme& theme) {
  const Bounds bounds{
      plot.hasBars() ? Interval{0, static_cast<double>(plot.categories.size())} : plot.x.range,
      yRangeOf(plot)};
  const auto fitted = [&](QRectF area) {
    area = area.toRect();  // the plotting libraries work in whole pixels
    area.setSize(area.size().expandedTo({8, 8}));
    return Camera::stretched(area, bounds);
  };
  QRectF area = placement.page.adjusted(0, paintHeader(nullptr, plot, placement, theme) + theme.em(0.9),
                                        -theme.em(1.4), -theme.em(placement.hasXTitle ? 3.2 : 1.7));
  area.setBottom(area.bottom() - barNamesRoom(plot, area.width() - theme.em(6), theme));
  double widest = theme.em(1.5);
  for (const Graduation& mark : yGraduations(plot, fitted(area), theme))
    widest = std::max(widest, textSize(mark.label, theme.font(TextSize::Small)).width());
  area.setLeft(area.left() + std::max(placement.leftMargin, widest + theme.em(2.6)));
  return fitted(area);
}

void paintPlot(Canvas& canvas, const Plot& plot, const ChartPlacement& placement, const Theme& theme,
               Medium medium) {
  QPainter& painter = canvas.painter();
  const Camera camera = chartCamera(plot, placement, theme);
  const QRectF& page = placement.page;
  if (theme.fineGrid && !plot.hasBars() && !plot.x.isLogarithmic && !plot.y.isLogarithmic)
    paintFineGrid(painter, camera, xGraduations(plot, camera, theme), yGraduations(plot, camera, theme),
                  theme);
  if (TikzDevice* tikz = TikzDevice::of(painter))
    writePgfplots(*tikz, plot, camera, theme);
  else if (!plot.hasBars())
    paintCurves(canvas, plot, page, camera, theme, medium);
  else
    paintBars(painter, plot, camera, theme);
  paintBarLabels(painter, plot, camera, theme);

  for (const Series& series : plot.series)
    paintPoints(painter, series, plot, camera, theme, medium);
  paintHeader(&painter, plot, placement, theme);

  const QFont font = theme.font(TextSize::Small, QFont::Medium);
  if (placement.hasXTitle)
    paintText(painter, {camera.area.center().x(), page.bottom() - theme.em(0.9), 0, 0}, Qt::AlignHCenter,
              wrapped(plot.x.title, font, camera.area.width() + theme.em(2.6), 1), font, theme.textColour());
  const QString yTitle = wrapped(plot.y.title, font, page.height(), 2);
  const QSizeF size = textSize(yTitle, font);
  const double half = std::min(size.width(), page.height()) / 2;
  painter.save();
  painter.translate(page.left() + theme.em(1), std::clamp(camera.area.center().y(), page.top() + half,
                                                          page.top() + (page.height() - half)));
  painter.rotate(-90);
  paintText(painter, {0, -size.height() / 2 + (yTitle.contains('\n') ? theme.em(0.1) : 0), 0, size.height()},
            Qt::AlignHCenter, yTitle, font, theme.textColour());
  painter.restore();
}

}  // namespace rebond
