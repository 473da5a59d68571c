#pragma once

#include "model/scene/scene.h"
#include "views/frame/chart.h"

namespace rebond {

/// True if the scene's `charts` lists it, or if it is the view that is asked for.
bool isChartShown(const Scene& scene, const char* id, const QString& wanted);

/// A chart against time with its cursor at `now`, and no curve yet.
Chart chartAgainstTime(const QString& id, Interval seconds, double now, bool drawsAsTimeGoes = false);

/// An axis with a little room around its values. A quantity that never changes gets a range too.
ChartAxis axisAround(const QString& title, Interval values);

/// Adds a curve of one point a tick, and its mark at the cursor.
void addTimeSeries(Chart& chart, const Phrase& name, const Curve& points, double valueNow,
                   std::vector<std::size_t> columns = {});

Curve curveOf(std::vector<Vec2> points);

}  // namespace rebond
