#include "views/render/division.h"

namespace rebond {
namespace {

// In ems.
constexpr double leastChartHeight = 9;  // with its tick labels
constexpr double chartsTitles = 3.5;    // the legend and the title of x, which stacked charts share
constexpr double leastChartWidth = 18;

Vec2 focusSize(const Drawing& drawing) {
  Bounds bounds;
  for (const auto& [point, tag] : drawing.focus)
    bounds.include(point);
  return bounds.size();
}

}  // namespace

FigureDivision divide(Arrangement arrangement, const Drawing& drawing, const std::vector<Chart>& charts,
                      QSizeF room, const Theme& theme) {
  const double em = theme.textPixels;
  const double spare =
      1 - em * (chartsTitles + leastChartHeight * static_cast<double>(charts.size())) / room.height();
  const bool hasWidth = room.width() / 2 >= leastChartWidth * em;
  if (arrangement == Arrangement::ByShape) {
    const Vec2 size = focusSize(drawing);
    const auto scaleIn = [&](double width, double height) {
      return std::min((width - 4.5 * em) / size.x, (height - 7 * em) / size.y);
    };
    const double needed = (9 * em + room.width() * size.y / size.x) / room.height();  // to fill the width
    const double share = std::round(20 * std::clamp(std::fmin(spare, needed), 0.35, 0.6)) / 20;
    const bool isBeside = hasWidth && (spare < 0.35 || scaleIn(room.width() / 2, room.height()) >
                                                           scaleIn(room.width(), share * room.height()));
    return {isBeside, isBeside ? 0.5 : share};
  }
  const bool hasBars = !charts.empty() && charts.front().plot.hasBars();
  const auto lanes = static_cast<double>(drawing.margin.size());
  const double strip = std::max(0.14 + 0.04 * lanes, em * (2.6 + 1.5 * lanes) / room.height());
  const double fall = std::clamp(0.18 + 0.04 * static_cast<double>(drawing.legend.size()), 0.3, 0.45);
  const double usual = std::array{hasBars && drawing.legend.empty() ? 0.68 : 0.42,
                                  charts.size() > 1 ? 0.5 : 0.62,
                                  std::min(strip, 0.5),
                                  fall,
                                  0.46,
                                  0.64}
                           .at(static_cast<std::size_t>(arrangement));
  if (arrangement >= Arrangement::SceneBeside)
    return {true, usual};
  if (arrangement == Arrangement::StripAbove)
    return {false, usual};
  if (spare >= 0.75 * usual || !hasWidth)
    return {false, std::clamp(spare, 0.75 * usual, usual)};
  return {true, 0.5};
}

std::optional<Camera> levelWith(const Camera& chart, const Camera& own, const Drawing& drawing) {
  Camera camera = own;
  camera.scale = {drawing.toScale ? chart.scale.y : own.scale.x, chart.scale.y};
  if (camera.scale.x * focusSize(drawing).x > own.area.width())
    return std::nullopt;
  camera.area.setTop(chart.area.top());
  camera.area.setBottom(chart.area.bottom());
  camera.centre.y = chart.centre.y;
  return camera;
}

}  // namespace rebond
