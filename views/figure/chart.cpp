#include "views/figure/chart.h"

#include <span>

#include <QCoreApplication>

#include "lessons/text/input_error.h"

namespace rebond {
namespace {

std::optional<Interval> onAxis(const std::optional<Interval>& range, const ChartAxis& axis) {
  if (!range || !axis.isLogarithmic)
    return range;
  if (range->min <= 0)
    throw InputError(
        QCoreApplication::translate("ChartText", "The axis %1 is logarithmic, so its range must be positive.")
            .arg(quoted(axis.title)));
  return Interval{std::log10(range->min), std::log10(range->max)};
}

}  // namespace

void Plot::addBar(const QString& category, const SeriesName& name, double value) {
  const Vec2 top{static_cast<double>(categories.size()) + 0.5, value};
  categories.push_back(category);
  y.range.include(value);
  const auto own = std::ranges::find(series, name, &Series::name);
  if (own == series.end()) {
    series.push_back({name, SeriesKind::Bars, curveOf({top})});
    return;
  }
  std::vector<Vec2> tops = *own->points;
  tops.push_back(top);
  own->points = curveOf(std::move(tops));
}

std::vector<Bar> Plot::bars() const {
  std::vector<Bar> all(categories.size());
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i].category = categories[i];
  for (const Series& one : series) {
    for (const Vec2 top : one.kind == SeriesKind::Bars ? std::span(*one.points) : std::span<const Vec2>()) {
      Bar& bar = all.at(static_cast<std::size_t>(top.x));
      bar.series = &one;
      bar.value = top.y;
    }
  }
  return all;
}

Plot reframed(Plot plot, std::optional<Interval> x, std::optional<Interval> y) {
  if (y && y->size() > 1.01 * plot.y.range.size() &&
      !plot.hasBars()) {  // to see where a diverging curve went
    plot.notes.clear();
    for (Series& series : plot.series)
      series.lostAt = infinity;
  }
  plot.x.range = x.value_or(plot.x.range);
  plot.y.range = y.value_or(plot.y.range);
  return plot;
}

Plot withRanges(Plot plot, const std::optional<Interval>& x, const std::optional<Interval>& y) {
  if ((x || y) && !plot.hasBars())
    plot.notes.clear();  // they say when a curve leaves the lab's own ranges
  return reframed(plot, onAxis(x, plot.x), onAxis(y, plot.y));
}

}  // namespace rebond
