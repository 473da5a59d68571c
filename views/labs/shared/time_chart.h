#pragma once

#include "model/scene/scene.h"
#include "views/run/history.h"

namespace rebond {

/// The true motion, which every method is drawn against.
SeriesName exactSeries(const QString& text);

/// True if the scene's `charts` lists it, or if it is the view that is asked for.
bool isChartShown(const Scene& scene, const char* id, const QString& wanted);

/// A chart against time with its cursor at `now`, and no curve yet.
Chart chartAgainstTime(const QString& id, Interval seconds, double now, bool drawsAsTimeGoes = false);

/// The time axis of an open-ended run. It doubles as play goes on, so that it seldom moves.
Interval playedSeconds(double duration, double played);
/// An axis with a little room around its values. A quantity that never changes gets a range too.
ChartAxis axisAround(const QString& title, Interval values);

/// Adds a curve of one point a tick, and its mark at the cursor.
void addTimeSeries(Chart& chart, const SeriesName& name, const Curve& points, double valueNow,
                   std::vector<std::size_t> columns = {});

struct ColumnCurve {
  SeriesName name;
  std::size_t column;
};
/// Measurements of an open-ended run against time, on an axis that includes 0. `row` holds those of `now`.
Chart playedChart(const QString& id, const QString& title, double duration, double now,
                  const History& history, std::span<const double> row,
                  const std::vector<ColumnCurve>& curves);

}  // namespace rebond
