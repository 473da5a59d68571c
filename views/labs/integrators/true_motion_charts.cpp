#include "views/labs/integrators/integrators_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

/// Adds a quantity of the true motion, and gives its range.
Interval addTrueSeries(const MotionView& view, const SeriesName& name, std::size_t column,
                       const std::function<double(double, const State&)>& value, Chart& chart) {
  const IntegratorsSetup& setup = view.setup;
  const Curve fine = setup.untilLanding(setup.curveOf(value), 0);
  chart.plot.series.push_back(
      {name, SeriesKind::Line, fine, setup.untilLanding(view.history.curve(column), 0), {column}});
  if (const double now = value(view.now.time(), view.now.truth()); std::isfinite(now))
    chart.markAtCursor(name, {std::min(view.now.time(), setup.landsAt[0]), now});
  return common(valuesOf(*fine), {-1e100, 1e100});
}

/// From 0, with a little room. Unlike other charts', it suits millijoules too.
ChartAxis axisFromZero(const QString& title, Interval values) {
  values.include(0);
  return {title, widened(values, values.size() > 0 ? 0.06 * values.size() : 1)};
}

QString zeroOfPotential(const IntegratorsSetup& setup) {
  if (setup.is<Custom>())
    return MotionText::tr("A typed force has no known potential energy.");
  if (setup.is<Pendulum>())
    return MotionText::tr("Potential energy is 0 at the lowest point.");
  if (setup.is<Orbit>())
    return MotionText::tr("Potential energy is 0 at infinity.");
  return MotionText::tr("Potential energy is 0 at %1 = 0.").arg(setup.is<Spring>() ? "x" : "y");
}

Chart withNoMechanics(Chart chart) {
  chart.plot.y = {{}, {-1, 1}};
  chart.plot.notes.push_back(
      {MotionText::tr("A first-order equation has no energy and no acceleration."), Role::Muted});
  return chart;
}

}  // namespace

std::array<SeriesName, 3> energySeries() {
  return {{{"kinetic", MotionText::tr("Kinetic energy"), Look::Vermilion},
           {"potential", MotionText::tr("Potential energy"), Look::Purple},
           {"mechanical", MotionText::tr("Mechanical energy"), Look::Thin}}};
}

Chart energiesChart(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  Chart chart = motionChart(view, "energies");
  if (setup.is<FirstOrder>())
    return withNoMechanics(std::move(chart));
  Interval range;
  for (std::size_t i = 0; i < (setup.is<Custom>() ? 1U : 3U); ++i) {
    const auto energy = [&](double /*t*/, const State& state) { return setup.energiesOf(state).at(i); };
    range = united(
        range, addTrueSeries(view, energySeries().at(i), setup.firstChartOnlyColumn() + i, energy, chart));
  }
  chart.plot.y = axisFromZero(MotionText::tr("Energy (J)"), range);
  chart.plot.notes.push_back({zeroOfPotential(setup), Role::Muted});
  return chart;
}

Chart accelerationChart(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  Chart chart = motionChart(view, "acceleration");
  if (setup.is<FirstOrder>())
    return withNoMechanics(std::move(chart));
  const auto acceleration = [&](double t, const State& state) { return setup.accelerationAt(t, state); };
  const QString symbol =
      setup.is<Pendulum>() ? QString("α") : 'a' + (subscriptMark + setup.symbol(Quantity::Position));
  chart.plot.y =
      axisFromZero(MotionText::tr("Acceleration %1").arg(headingOf(symbol, setup.accelerationUnit())),
                   addTrueSeries(view, {"exact", setup.nameOf(0).text, Role::Acceleration},
                                 setup.firstChartOnlyColumn() + 3, acceleration, chart));
  return chart;
}

}  // namespace rebond
