#include "views/render/chart_stack.h"

#include "views/render/primitive_painter.h"

namespace rebond {

namespace {

std::vector<ChartPlacement> stackInColumn(std::span<Chart> charts, const QRectF& page, const Theme& theme,
                                          bool hasLegends) {
  constexpr double trialHeight = 1000;
  std::vector<ChartPlacement> placements;
  std::vector<double> margins;
  double spare = page.height();  // shared out equally, once each chart has its margins
  for (std::size_t i = 0; i < charts.size(); ++i) {
    Plot& plot = charts[i].plot;
    std::erase_if(plot.notes, [&](const Phrase& note) {
      return std::ranges::any_of(charts.first(i), [&](const Chart& above) {
        return std::ranges::any_of(above.plot.notes, [&](const Phrase& said) {
          return note.tag.series.empty() ? said == note : said.tag.series == note.tag.series;
        });
      });
    });
    const bool hasOwnLegend =
        i == 0 || !charts[i].cursor ||
        !std::ranges::equal(plot.series, charts[i - 1].plot.series, {}, &Series::name, &Series::name);
    placements.push_back({QRectF(0, 0, page.width(), trialHeight), hasLegends && hasOwnLegend,
                          i + 1 == charts.size() || !charts[i].cursor || !charts[i + 1].cursor});
    spare -= margins.emplace_back(trialHeight - chartCamera(plot, placements.back(), theme).area.height());
  }

  double top = page.top();
  double left = 0;
  for (std::size_t i = 0; i < charts.size(); ++i) {
    const double height = std::max(1.0, margins[i] + spare / static_cast<double>(charts.size()));
    placements[i].page =
        QRectF(page.left(), std::round(top), page.width(), std::round(top + height) - std::round(top));
    top += height;
    left = std::max(left, chartCamera(charts[i].plot, placements[i], theme).area.left() - page.left());
  }
  for (ChartPlacement& placement : placements)
    placement.leftMargin = left;
  return placements;
}

}  // namespace

std::vector<ChartPlacement> stackCharts(std::span<Chart> charts, const QRectF& page, const Theme& theme,
                                        bool hasLegends) {
  const auto count = static_cast<double>(charts.size());
  const auto columns = static_cast<std::size_t>(
      std::max(1.0, std::min({std::ceil(count * theme.em(6.5) / std::max(1.0, page.height() - theme.em(3))),
                              page.width() / theme.em(16), std::ceil(count / 2)})));
  const std::size_t each = (charts.size() + columns - 1) / columns;
  const double width =
      std::floor(page.width() / std::ceil(count / static_cast<double>(std::max<std::size_t>(each, 1))));
  std::vector<ChartPlacement> placements;
  for (QRectF column = page; !charts.empty(); column.setLeft(column.left() + width)) {
    const std::span<Chart> stacked = charts.first(std::min(each, charts.size()));
    charts = charts.subspan(stacked.size());
    const QRectF room(column.topLeft(), QSizeF(charts.empty() ? column.width() : width, column.height()));
    std::ranges::copy(stackInColumn(stacked, room, theme, hasLegends), std::back_inserter(placements));
  }
  return placements;
}

void paintCursor(QPainter& painter, const Chart& chart, const Camera& camera, const Theme& theme,
                 Medium medium) {
  Items moving;
  if (const Interval heights = camera.visible().y; chart.cursor)
    moving.emplace_back(
        Path{{{*chart.cursor, heights.min}, {*chart.cursor, heights.max}}, {Role::Muted, Stroke::Dotted}});
  moving.insert(moving.end(), chart.atCursor.begin(), chart.atCursor.end());
  moving.insert(moving.end(), chart.construction.begin(), chart.construction.end());
  PrimitivePainter(painter, camera, theme, medium).paint(moving);
}

}  // namespace rebond
