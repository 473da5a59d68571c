#include "views/frame/time_chart.h"
#include "views/labs/frame-rate/jump_trial.h"

namespace rebond {
namespace {

Chart chartOf(const JumpTrial& trial, double time, const History& history, const char* id, Reading reading) {
  Chart chart = chartAgainstTime(id, {0, trial.duration()}, time, trial.scene.isOn("progressive"));
  Plot& plot = chart.plot;
  Interval range = reading == Reading::Height ? trial.heights : Interval{0, 1};
  const Phrase exact{LoopText::tr("Exact"), Role::Exact};
  if (reading == Reading::Height) {
    plot.series.push_back({exact, trial.exactCurve, history.curve(0), false, {0}});
    chart.atCursor.emplace_back(Mark{{time, exactHeight(trial.start, time)}, Role::Exact, Mark::Kind::Point});
  } else if (reading == Reading::Simulated) {
    range = {0, trial.duration()};
    chart.overlay = {Path{{{0, 0}, {trial.duration(), trial.duration()}}, {Role::Exact, Stroke::Curve}},
                     Label{0.85 * Vec2{trial.duration(), trial.duration()},
                           LoopText::tr("real time"),
                           Role::Exact,
                           {-1, 1},
                           Label::Kind::Plain}};
  }
  for (std::size_t i = 0; i < trial.lanes.size(); ++i) {
    const JumpTrial::Lane& lane = trial.lanes[i];
    const Curve& curve = lane.curves.at(static_cast<std::size_t>(reading));
    plot.series.push_back(
        {lane.name(), curve, history.curve(columnOf(i, reading)), false, {columnOf(i, reading)}});
    range = united(range, valuesOf(*curve));
    chart.atCursor.emplace_back(
        Mark{{time, readingOf(lane.frameAt(time), reading)}, lane.role, Mark::Kind::Point});
  }
  plot.x.title = LoopText::tr("Real time t (s)");
  plot.y = axisAround(readingTitle(reading), range);
  plot.y.isCount = reading == Reading::Updates;
  return chart;
}

}  // namespace

void drawJumps(const JumpTrial& trial, double time, Frame& frame) {
  Drawing& drawing = frame.drawing;
  const double right = static_cast<double>(trial.lanes.size()) + 0.5;
  drawing.add(Path{{{-0.5, 0}, {right, 0}}, {Role::Muted, Stroke::Bold}});
  drawing.add(Path{{{-0.5, trial.exactPeak()}, {right, trial.exactPeak()}}, {Role::Muted, Stroke::Dotted}});
  drawing.add(Mark{{0, exactHeight(trial.start, time)}, Role::Exact, Mark::Kind::Ball});
  drawing.legend.push_back({LoopText::tr("Exact"), Role::Exact});
  for (const JumpTrial::Lane& lane : trial.lanes) {
    const auto x = static_cast<double>(drawing.legend.size());
    const double peak = lane.peakUntil(time);
    drawing.add(
        Path{{{x - 0.35, peak}, {x + 0.35, peak}}, {lane.role, Stroke::Line}});  // its highest point so far
    drawing.add(Mark{{x, lane.frameAt(time).height}, lane.role, Mark::Kind::Ball});
    drawing.legend.push_back(lane.name());
  }
  drawing.frame({{-0.5, right}, widened(trial.heights, 0.05 * trial.heights.size())});
  drawing.toScale = false;
  drawing.hasCurves = false;
  drawing.yTitle = readingTitle(Reading::Height);
  frame.arrangement = Arrangement::SceneBeside;
}

std::vector<Chart> jumpCharts(const JumpTrial& trial, double time, const History& history,
                              const QString& wanted) {
  std::vector<Chart> charts;
  for (const auto& [id, reading] :
       {std::pair("height", Reading::Height), std::pair("frame-time", Reading::FrameTime),
        std::pair("updates", Reading::Updates), std::pair("clock", Reading::Simulated)}) {
    if (isChartShown(trial.scene, id, wanted))
      charts.push_back(chartOf(trial, time, history, id, reading));
  }
  return charts;
}

}  // namespace rebond
