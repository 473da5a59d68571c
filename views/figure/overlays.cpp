#include "views/figure/overlays.h"

namespace rebond {
namespace {

constexpr QLatin1String overlayPrefix("overlay/");
constexpr std::array overlayLooks{Look::Sky, Look::Sand, Look::Grey};

Series seriesOf(const Overlay& overlay, std::size_t number) {
  Series series{{overlayPrefix + QString::number(number + 1), overlay.name,
                 overlayLooks.at(number % overlayLooks.size())},
                overlay.kind == Overlay::Kind::Line ? SeriesKind::Line : SeriesKind::Scatter,
                curveOf(overlay.points)};
  for (std::size_t i = 0; i < overlay.errors.size(); ++i)
    series.errors.push_back(boundsAround(overlay.points[i], overlay.errors[i]));
  return series;
}

/// From the quantities to the plot's coordinates. Bars are counted from 1, and a logarithmic axis has no
/// place for what is not positive.
Series placedOn(const Plot& plot, Series series) {
  const auto along = [](const ChartAxis& axis, double value) {
    if (!axis.isLogarithmic)
      return value;
    return value > 0 ? std::log10(value) : notANumber;
  };
  const auto place = [&](Vec2 point) {
    return Vec2{along(plot.x, point.x) - (plot.hasBars() ? 0.5 : 0), along(plot.y, point.y)};
  };
  std::vector<Vec2> points(series.points->size());
  std::ranges::transform(*series.points, points.begin(), place);
  for (std::size_t i = 0; i < series.errors.size(); ++i) {
    const Bounds reach = std::exchange(series.errors[i], {});
    for (const Vec2 point : {points[i], place({reach.x.min, reach.y.min}), place({reach.x.max, reach.y.max})})
      series.errors[i].include(point);
  }
  series.points = curveOf(std::move(points));
  return series;
}

Bounds reachOf(const Series& series) {
  Bounds all;
  for (const Vec2 point : *series.points) {
    if (isFinite(point))
      all.include(point);
  }
  for (const Bounds& error : series.errors)
    all = united(all, error);
  return all;
}

/// An end that must move goes a little further, so that no marker sits on the frame.
void stretch(Interval& range, Interval toHold) {
  if (toHold.isEmpty())
    return;
  const double room = 0.04 * united(range, toHold).size();
  range = {toHold.min < range.min ? toHold.min - room : range.min,
           toHold.max > range.max ? toHold.max + room : range.max};
}

void layOnPicture(const Series& series, Drawing& drawing) {
  if (series.points->empty())
    return;
  drawing.frame(reachOf(series));
  const InSeries own(drawing, series.name);
  const Tone tone = series.name.tone;
  if (series.isLine())
    drawing.add(Path{*series.points, {tone, Stroke::Curve}});
  for (std::size_t i = 0; i < series.errors.size(); ++i) {
    for (Path& bar : errorBars(series.points->at(i), series.errors[i], tone))
      drawing.add(std::move(bar));
  }
  for (const Vec2 point : series.isMarked() ? std::span(*series.points) : std::span<const Vec2>())
    drawing.add(Mark{point, tone});
  // A point or a short line that is named by a symbol, such as P or d, is a part of a geometrical figure.
  constexpr qsizetype longestSymbol = 3;
  if (const auto& points = *series.points;
      points.size() <= (series.isLine() ? 4 : 1) && series.name.text.size() <= longestSymbol) {
    const Vec2 from = points[(points.size() - 1) / 2];
    const Vec2 to = points[points.size() / 2];
    drawing.add(Label{lerp(from, to, 0.5), series.name.text, tone,
                      from == to ? Vec2{0, 1} : perpendicular(to - from), Label::Kind::Plain});
  }
  if (std::ranges::count(drawing.legend, series.name.id, &SeriesName::id) == 0) {
    drawing.legend.push_back(series.name);
  }
}

}  // namespace

void layOnChart(Series series, Chart& chart, std::vector<Chart>& all) {
  const Bounds reach = reachOf(chart.plot.series.emplace_back(std::move(series)));
  stretch(chart.plot.x.range, reach.x);
  stretch(chart.plot.y.range, reach.y);
  for (Chart& other : all) {
    if (other.cursor && chart.cursor)  // charts against time share that axis
      other.plot.x.range = united(other.plot.x.range, chart.plot.x.range);
  }
}

void layOverlays(std::span<const Overlay> overlays, const QString& view, Frame& frame) {
  QStringList names;
  for (const Overlay& overlay : overlays) {
    if (!names.contains(overlay.name))
      names << overlay.name;
    const auto series = [&] { return seriesOf(overlay, names.indexOf(overlay.name)); };
    if (const auto chart = std::ranges::find(frame.charts, overlay.view, &Chart::view);
        chart != frame.charts.end())
      layOnChart(placedOn(chart->plot, series()), *chart, frame.charts);
    else if ((overlay.view == "scene" || overlay.view == view) && frame.drawing.toScale &&
             !frame.drawing.isProjection)
      layOnPicture(series(), frame.drawing);
  }
}

bool isOverlay(const SeriesName& name) {
  return name.id.startsWith(overlayPrefix) || name.id.section('/', 0, 0) == "data";
}

void fixRanges(const std::map<QString, FixedRanges>& ranges, Frame& frame) {
  for (Chart& chart : frame.charts) {
    const auto found = ranges.find(chart.view);
    if (found == ranges.end())
      continue;
    Plot& plot = chart.plot;
    plot = withRanges(plot, found->second.x, found->second.y);
    for (Chart& other : frame.charts) {
      if (other.cursor && chart.cursor && found->second.x)
        other.plot.x.range = plot.x.range;
    }
  }
}

std::vector<Path> errorBars(Vec2 point, const Bounds& reach, Tone tone) {
  std::vector<Path> bars;
  if (reach.x.size() > 0)
    bars.push_back({{{reach.x.min, point.y}, {reach.x.max, point.y}}, {tone, Stroke::Hair}});
  if (reach.y.size() > 0)
    bars.push_back({{{point.x, reach.y.min}, {point.x, reach.y.max}}, {tone, Stroke::Hair}});
  return bars;
}

}  // namespace rebond
