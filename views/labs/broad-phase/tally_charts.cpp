#include "views/labs/broad-phase/broad_phase_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {

Chart testsChart(const Tallies* tallies, bool isFromStart) {
  Chart chart{"tests", {}};
  Plot& plot = chart.plot;
  plot.y = {BroadText::tr("Pairs tested"), {0, 1}, false, true};
  for (std::size_t i = 0; i < broadPhases.size(); ++i) {
    const SeriesName name = nameOf(broadPhases.at(i));
    plot.addBar(name.text, name, tallies ? static_cast<double>(tallies->at(i).tests) : notANumber);
  }
  if (!tallies || isFromStart)
    plot.notes = {{tallies ? BroadText::tr("At t = 0") : BroadText::tr("Counting…"), Role::Muted}};
  return chart;
}

Chart growthChart(const BroadPhaseSetup& setup, bool mayWait) {
  Chart chart{"growth", {}};
  Plot& plot = chart.plot;
  plot.x = {BroadText::tr("Bodies n"), {0.9, 4.1}, true};
  plot.y = {BroadText::tr("Pairs tested"), {0, 8}, true};
  const auto* rows = setup.growth.get(mayWait);
  if (!rows) {
    plot.notes = {{BroadText::tr("Counting…"), Role::Muted}};
    return chart;
  }
  for (std::size_t i = 0; i < broadPhases.size(); ++i) {
    std::vector<Vec2> points;
    for (const auto& [count, tallies] : *rows) {
      if (tallies.at(i).tests > 0)
        points.push_back({std::log10(count), std::log10(tallies.at(i).tests)});
    }
    plot.series.push_back({nameOf(broadPhases.at(i)), SeriesKind::MarkedLine, curveOf(std::move(points))});
  }
  return chart;
}

}  // namespace rebond
