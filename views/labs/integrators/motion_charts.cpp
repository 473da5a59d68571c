#include "lessons/format/numbers.h"
#include "views/labs/integrators/experiment.h"

namespace rebond {
namespace {

constexpr Tick mostMarkedTicks = 40;

QString titleOf(const Experiment& experiment, Quantity quantity) {
  const QString symbol = experiment.symbol(quantity);
  if (quantity == Quantity::Error)
    return MotionText::tr("Error on %1 (m)").arg(symbol);
  return (quantity == Quantity::Position ? MotionText::tr("Position %1 (m)")
                                         : MotionText::tr("Velocity %1 (m/s)"))
      .arg(symbol);
}

Chart chartOf(const MotionView& view, const QString& id, Quantity quantity) {
  const Experiment& experiment = view.experiment;
  const ReadableRange readable = readableRange(view, quantity, experiment.component);
  const double now = view.now.time();
  Chart chart{id, {}, now};
  Plot& plot = chart.plot;
  plot.x = {MotionText::tr("Time t (s)"), {0, std::max(experiment.duration(), experiment.h)}};
  plot.y = {titleOf(experiment, quantity), widened(readable.range, 0.06 * readable.range.size())};
  const bool progressive = experiment.scene.isOn("progressive");
  if (progressive)
    plot.drawnUntil = now;

  for (std::size_t track = 0; track < experiment.tracks(); ++track) {
    const Phrase name = experiment.nameOf(track);
    const std::size_t column = experiment.column(track, quantity);
    Curve points = quantity == Quantity::Position ? experiment.exactPosition : experiment.exactVelocity;
    if (track > 0 || quantity == Quantity::Error)
      points = view.history.curve(column);
    plot.series.push_back({name, points, view.history.curve(column),
                           track > 0 && experiment.ticks <= mostMarkedTicks, column, readable.lostAt[track]});

    const State state = view.stateOf(track);
    const double value =
        quantity == Quantity::Error
            ? view.errorOf(track)
            : (quantity == Quantity::Position ? state.position : state.velocity)[experiment.component];
    if (std::isfinite(value))
      chart.atCursor.emplace_back(Mark{{now, value}, name.role, Mark::Kind::Point});
    if (const double leavesAt = readable.leavesAt[track];
        leavesAt <= (progressive ? now : experiment.duration()))
      plot.notes.push_back({MotionText::tr("%1 diverges: off the chart from t ≈ %2")
                                .arg(name.text, withUnit(significant(leavesAt, 2), "s")),
                            name.role});
  }
  return chart;
}

}  // namespace

std::vector<Chart> motionCharts(const MotionView& view, const QString& wanted) {
  const Choices& shown = view.experiment.scene.choices("charts");
  std::vector<Chart> charts;
  for (const auto& [id, quantity] :
       {std::pair("position", Quantity::Position), std::pair("velocity", Quantity::Velocity),
        std::pair("error", Quantity::Error)}) {
    if (wanted == id || std::ranges::count(shown, id) > 0)
      charts.push_back(chartOf(view, id, quantity));
  }
  return charts;
}

}  // namespace rebond
