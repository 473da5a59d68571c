#include "views/labs/particles/particles_keys.h"
#include "views/labs/particles/particles_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

Chart countChart(const EffectsView& view, const History& history) {
  Chart chart = chartAgainstTime(
      "count", playedSeconds(view.setup.scene.get(ParticlesKey::duration), history.curve(0)->back().x),
      view.time());
  Interval range{0, 1};
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const Interval reached = valuesOf(*history.curve(i));
    if (!view.setup.isOn(i) && reached.max == 0 && i != view.setup.chosen)
      continue;
    addTimeSeries(chart, {effects.at(i).id, effectName(i), effects.at(i).curve}, history.curve(i),
                  static_cast<double>(view.emitters[i].particles().size()), {i});
    const Nozzle& nozzle = view.setup.nozzles.at(i);
    range.include(std::max(1.1 * nozzle.rate * nozzle.lifetime, reached.max));
  }
  const SeriesName steady = exactSeries(
      ParticleText::tr("%1: %2").arg(effectName(view.setup.chosen), ParticleText::tr("rate × lifetime")));
  addTimeSeries(chart, steady, history.curve(effects.size()), notANumber, {effects.size()});
  range = united(range, valuesOf(*history.curve(effects.size())));
  chart.plot.y = axisAround(ParticleText::tr("Live particles"), range);
  chart.plot.y.isCount = true;
  return chart;
}

Chart lifeChart(const EffectsView& view, const char* id, const QString& title, Vec2 Particle::* quantity) {
  const auto timeOf = [](Tick tick) { return static_cast<double>(tick) * tickSeconds; };
  const Life* life = view.life;
  Chart chart =
      chartAgainstTime(id,
                       life ? Interval{timeOf(life->birth), timeOf(life->birth + std::ssize(life->states))}
                            : Interval{view.time(), view.time() + 1},
                       view.time());
  Interval range{0, 0};
  const auto add = [&](const SeriesName& name, const std::vector<Particle>& states, Tick first) {
    std::vector<Vec2> points;
    points.reserve(states.size());
    for (const Particle& state : states)
      points.push_back({timeOf(first + std::ssize(points)), (state.*quantity).y});
    range = united(range, valuesOf(points));
    const double now = view.tick - first < std::ssize(points) ? points[view.tick - first].y : notANumber;
    addTimeSeries(chart, name, curveOf(std::move(points)), now);
  };
  if (life && !life->exact.empty())
    add(freeFlightSeries(), life->exact, life->exactFrom);
  if (life)
    add(followedSeries(), life->states, life->birth);
  else
    chart.plot.notes.push_back({ParticleText::tr("The emitter in hand has no particle to follow."),
                                Role::Muted,
                                {.isAnswer = true}});

  chart.plot.y = axisAround(title, range);
  return chart;
}

}  // namespace

auto effectCharts(const EffectsView& view, const History& history, const QString& wanted)
    -> std::vector<Chart> {
  const Scene& scene = view.setup.scene;
  std::vector<Chart> charts;
  if (isChartShown(scene, "count", wanted))
    charts.push_back(countChart(view, history));
  if (isChartShown(scene, "height", wanted))
    charts.push_back(lifeChart(view, "height", ParticleText::tr("Height (m)"), &Particle::position));
  if (isChartShown(scene, "velocity", wanted))
    charts.push_back(
        lifeChart(view, "velocity", QString("v") + subscriptMark + "y (m/s)", &Particle::velocity));
  return charts;
}

}  // namespace rebond
