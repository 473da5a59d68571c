#include "views/labs/shared/time_chart.h"

#include <QCoreApplication>

#include "lessons/scene/lab_spec.h"

namespace rebond {

SeriesName exactSeries(const QString& text) {
  return {"exact", text, Look::Thin};
}

bool isChartShown(const Scene& scene, const char* id, const QString& wanted) {
  return wanted == id || scene.lists(CommonKey::charts, id);
}

Chart chartAgainstTime(const QString& id, Interval seconds, double now, bool drawsAsTimeGoes) {
  Chart chart{id, {}, now};
  chart.plot.x = {QCoreApplication::translate("ChartText", "Time t (s)"), seconds};
  if (drawsAsTimeGoes)
    chart.plot.drawnUntil = now;
  return chart;
}

Interval playedSeconds(double duration, double played) {
  const double planned = std::max(duration, 1.0);
  return {0, planned * std::exp2(std::max(0.0, std::ceil(std::log2(played / planned) - 1e-9)))};
}

ChartAxis axisAround(const QString& title, Interval values) {
  return {title, widened(values, values.size() > 1e-9 ? 0.06 * values.size() : 1)};
}

void addTimeSeries(Chart& chart, const SeriesName& name, const Curve& points, double valueNow,
                   std::vector<std::size_t> columns) {
  chart.plot.series.push_back({name, SeriesKind::Line, points, points, std::move(columns)});
  if (std::isfinite(valueNow))
    chart.markAtCursor(name, {chart.cursor.value_or(0), valueNow});
}

Chart playedChart(const QString& id, const QString& title, double duration, double now,
                  const History& history, std::span<const double> row,
                  const std::vector<ColumnCurve>& curves) {
  Chart chart = chartAgainstTime(id, playedSeconds(duration, history.curve(0)->back().x), now);
  Interval range{0, 0};
  for (const auto& [name, column] : curves) {
    addTimeSeries(chart, name, history.curve(column), row[column], {column});
    range = united(range, valuesOf(*history.curve(column)));
  }
  chart.plot.y = axisAround(title, range);
  return chart;
}

}  // namespace rebond
