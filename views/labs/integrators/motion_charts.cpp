#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

constexpr Tick mostMarkedTicks = 40;

ChartAxis axisOf(const IntegratorsSetup& setup, Quantity quantity, Interval range) {
  QString title = MotionText::tr("Energy %1");
  if (quantity == Quantity::Error)
    title = MotionText::tr("Error on %1");
  else if (setup.is<FirstOrder>())
    title = "%1";
  else if (quantity == Quantity::Position)
    title = setup.is<Pendulum>() ? MotionText::tr("Angle %1") : MotionText::tr("Position %1");
  else if (quantity == Quantity::Velocity)
    title = MotionText::tr("Velocity %1");
  return {title.arg(setup.heading(quantity)), range};
}

double valueOf(const MotionView& view, std::size_t track, Quantity quantity) {
  const IntegratorsSetup& setup = view.setup;
  const State state = view.stateOf(track);
  if (quantity == Quantity::RelativeEnergy)
    return setup.relativeEnergy(energyOf(setup.system, state));
  if (quantity == Quantity::Error)
    return view.errorOf(track);
  return (quantity == Quantity::Position ? state.position : state.velocity)[setup.component];
}

void noteDivergence(const MotionView& view, std::size_t track, const ReadableRange& readable, Plot& plot) {
  const double leavesAt = readable.leavesAt[track];
  const SeriesName name = view.setup.nameOf(track);
  // With no true motion to hold it against, nothing can be said of a method.
  if (leavesAt <= (view.isProgressive() ? view.now.time() : view.setup.duration()) &&
      isFinite(view.setup.truth.back()))
    plot.notes.push_back(
        name.note((readable.keepsGrowing[track] ? MotionText::tr("%1 diverges: off the chart from t ≈ %2")
                                                : MotionText::tr("%1 overshoots the chart from t ≈ %2"))
                      .arg(name.text, withUnit(significant(leavesAt, 2), view.setup.timeUnit()))));
}

Chart timeChart(const MotionView& view, const QString& id, Quantity quantity) {
  const IntegratorsSetup& setup = view.setup;
  const ReadableRange readable = readableRange(view, quantity, setup.component);
  const double now = view.now.time();
  Chart chart = motionChart(view, id);
  Plot& plot = chart.plot;
  plot.y = axisOf(setup, quantity, readable.withMargins());
  if (quantity == Quantity::RelativeEnergy && isTyped(setup.scene)) {
    plot.notes.push_back({MotionText::tr("A typed force has no known energy."), Role::Muted});
    return chart;
  }
  for (const Method method : setup.leftOut)
    plot.notes.push_back({MotionText::tr("%1 needs a position and a velocity, so it is left out.")
                              .arg(MotionText::tr(methodInfos.at(static_cast<std::size_t>(method)).name)),
                          Role::Muted});
  if (!isFinite(setup.truth.back()))
    plot.notes.push_back({lostTruthText(setup.referenceStoppedAt), Role::Muted, {.isAnswer = true}});

  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const std::size_t column = setup.column(track, quantity);
    const Curve atTicks = setup.untilLanding(view.history.curve(column), track);
    const Curve fine =
        setup.untilLanding(quantity == Quantity::Position ? setup.truePosition : setup.trueVelocity, 0);
    plot.series.push_back({name,
                           lineKind(track > 0 && setup.ticks <= mostMarkedTicks),
                           track == 0 && quantity <= Quantity::Velocity ? fine : atTicks,
                           atTicks,
                           {column},
                           readable.lostAt[track]});
    if (const double value = valueOf(view, track, quantity); std::isfinite(value))
      chart.markAtCursor(name, {std::min(now, setup.landsAt[track]), value});
    noteDivergence(view, track, readable, plot);
  }
  if (quantity == Quantity::Velocity)
    markTerminalVelocity(view, chart);
  if (quantity == Quantity::Position && setup.typedSolution) {
    const std::size_t column = setup.tracks() * setup.columnsPerTrack();
    plot.series.push_back({{"solution", MotionText::tr("Your solution"), Look::Brown},
                           SeriesKind::Line,
                           setup.typedPosition,
                           view.history.curve(column),
                           {column}});
  }
  return chart;
}

Chart phaseChart(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  const ReadableRange position = readableRange(view, Quantity::Position, setup.component);
  const ReadableRange velocity = readableRange(view, Quantity::Velocity, setup.component);
  Chart chart{"phase", {}};
  Plot& plot = chart.plot;
  plot.x = axisOf(setup, Quantity::Position, position.withMargins());
  plot.y = axisOf(setup, Quantity::Velocity, velocity.withMargins());
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const std::vector columns{setup.column(track, Quantity::Position),
                              setup.column(track, Quantity::Velocity)};
    std::vector<Vec2> points;
    if (track > 0)
      points =
          view.visiblePath(columns[0], columns[1], std::min(position.lostAt[track], velocity.lostAt[track]));
    for (const State& state : track == 0 ? view.visibleTruth() : std::span<const State>())
      points.push_back({state.position[setup.component], state.velocity[setup.component]});
    plot.series.push_back({name, lineKind(track > 0 && setup.ticks <= mostMarkedTicks),
                           curveOf(std::move(points)), nullptr, columns});
    if (!view.hasDiverged(track))
      chart.markAtCursor(
          name, {valueOf(view, track, Quantity::Position), valueOf(view, track, Quantity::Velocity)});
    noteDivergence(view, track, position.leavesAt[track] <= velocity.leavesAt[track] ? position : velocity,
                   plot);
  }
  return chart;
}

}  // namespace

Chart motionChart(const MotionView& view, const QString& id) {
  const IntegratorsSetup& setup = view.setup;
  Chart chart =
      chartAgainstTime(id, {0, std::max(setup.duration(), setup.h)}, view.now.time(), view.isProgressive());
  if (setup.is<FirstOrder>())
    chart.plot.x.title = "t";
  return chart;
}

std::vector<Chart> motionCharts(const MotionView& view, const QString& wanted) {
  const auto isShown = [&](const char* id) { return isChartShown(view.setup.scene, id, wanted); };
  std::vector<Chart> charts;
  const auto addAgainstTime = [&](const char* id, Quantity quantity) {
    if (isShown(id))
      charts.push_back(timeChart(view, id, quantity));
  };
  addAgainstTime("position", Quantity::Position);
  addAgainstTime("velocity", Quantity::Velocity);
  if (isShown("acceleration"))
    charts.push_back(accelerationChart(view));
  if (isShown("residuals"))
    charts.push_back(residualsChart(view));
  addAgainstTime("error", Quantity::Error);
  addAgainstTime("energy", Quantity::RelativeEnergy);
  if (isShown("energies"))
    charts.push_back(energiesChart(view));
  if (isShown("phase"))
    charts.push_back(phaseChart(view));
  if (isShown("convergence"))
    charts.push_back(convergenceChart(view.setup));
  if (isShown("cost"))
    charts.push_back(costChart(view.setup));
  chartMeasured(view, charts);
  return charts;
}

}  // namespace rebond
