#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/bounce/bounce_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

constexpr unsigned peaksCharted = 4;

Chart ballChart(const BounceView& view, const char* id, BallReading reading) {
  const BounceSetup& setup = view.setup;
  const Curve& exact = setup.exactCurve(reading);
  Interval range = united({0, 0}, valuesOf(*exact));
  range = range.size() > 1e-9 ? range : Interval{-1, 1};
  const Interval allowed = widened(range, range.size());

  Chart chart = chartAgainstTime(id, {0, std::max(setup.duration(), setup.h)}, view.time(),
                                 setup.scene.get(BounceKey::progressive));
  Plot& plot = chart.plot;
  for (const BallMethod method : setup.shown) {
    const SeriesName name = nameOf(method);
    const Curve atTicks = view.history.curve(columnOf(method, reading));
    plot.series.push_back({name,
                           lineKind(method != BallMethod::Exact && setup.ticks <= 40),
                           method == BallMethod::Exact ? exact : atTicks,
                           atTicks,
                           {columnOf(method, reading)}});
    const Interval reached = valuesOf(*atTicks);
    range = united(range, common(reached, allowed));
    if (!allowed.contains(reached))
      plot.notes.push_back(name.note(BounceText::tr("%1: the curve leaves the chart.").arg(name.text)));
    chart.markAtCursor(name, {view.time(), setup.read(view.balls[method], reading)});
  }
  if (!isFinite(exact->back()))
    plot.notes.push_back({BounceText::tr("There are too many bounces to follow: the curve stops there."),
                          Role::Muted,
                          {.isAnswer = true}});
  plot.y = axisAround(titleOf(reading), range);
  return chart;
}

/// Bars appear as their peaks are reached.
Chart peaksChart(const BounceView& view) {
  const BounceSetup& setup = view.setup;
  Chart chart{"peaks", {}};
  Plot& plot = chart.plot;
  plot.x.title = BounceText::tr("Bounce");
  plot.y = {BounceText::tr("Peak (m)"), {0, setup.start.position.y}};
  const std::size_t count = setup.shown.size() == 1 ? 2 * peaksCharted : peaksCharted;
  for (std::size_t bounce = 0; bounce < count; ++bounce) {
    for (const BallMethod method : setup.shown) {
      const std::vector<double>& peaks = view.balls[method].peaks;
      plot.addBar(QString::number(bounce + 1), nameOf(method),
                  bounce < peaks.size() ? peaks[bounce] : notANumber);
    }
  }
  plot.groupsBars = true;
  return chart;
}

}  // namespace

std::vector<Chart> bounceCharts(const BounceView& view, const QString& wanted) {
  const auto isShown = [&](const char* id) { return isChartShown(view.setup.scene, id, wanted); };
  std::vector<Chart> charts;
  for (const auto& [id, reading] :
       {std::pair("height", BallReading::Height), std::pair("velocity", BallReading::Velocity),
        std::pair("energy", BallReading::Energy)}) {
    if (isShown(id))
      charts.push_back(ballChart(view, id, reading));
  }
  if (isShown("peaks"))
    charts.push_back(peaksChart(view));
  return charts;
}

}  // namespace rebond
