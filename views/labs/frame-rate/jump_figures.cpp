#include "views/labs/frame-rate/frame_rate_keys.h"
#include "views/labs/frame-rate/frame_rate_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

Chart chartOf(const FrameRateSetup& setup, double time, const History& history, const char* id,
              Reading reading) {
  Chart chart = chartAgainstTime(id, {0, setup.duration()}, time, setup.scene.get(FrameRateKey::progressive));
  Plot& plot = chart.plot;
  Interval range = reading == Reading::Height ? setup.heights : Interval{0, 1};
  const SeriesName exact = exactSeries(LoopText::tr("Exact"));
  if (reading == Reading::Height) {
    plot.series.push_back({exact, SeriesKind::Line, setup.exactCurve, history.curve(0), {0}});
    chart.markAtCursor(exact, {time, exactHeight(setup.start, time)});
  } else if (reading == Reading::Simulated) {
    range = {0, setup.duration()};
    const Vec2 end{setup.duration(), setup.duration()};
    const Tag answer{.isAnswer = true};
    chart.construction.emplace_back(Path{{{}, end}, {Look::Thin, Stroke::Curve}}, answer);
    chart.construction.emplace_back(
        Label{0.85 * end, LoopText::tr("real time"), Look::Thin, {-1, 1}, Label::Kind::Plain}, answer);
  }
  for (std::size_t i = 0; i < setup.lanes.size(); ++i) {
    const FrameRateSetup::Lane& lane = setup.lanes[i];
    const Curve& curve = lane.curves.at(static_cast<std::size_t>(reading));
    plot.series.push_back(
        {lane.name(), SeriesKind::Line, curve, history.curve(columnOf(i, reading)), {columnOf(i, reading)}});
    range = united(range, valuesOf(*curve));
    chart.markAtCursor(lane.name(), {time, readingOf(lane.frameAt(time), reading)});
  }
  plot.x.title = LoopText::tr("Real time t (s)");
  plot.y = axisAround(readingTitle(reading), range);
  plot.y.isCount = reading == Reading::Updates;
  return chart;
}

}  // namespace

void drawJumps(const FrameRateSetup& setup, double time, Frame& frame) {
  Drawing& drawing = frame.drawing;
  const double right = static_cast<double>(setup.lanes.size()) + 0.5;
  drawing.add(Path{{{-0.5, 0}, {right, 0}}, {Role::Muted, Stroke::Bold}});
  {
    const InSeries own(drawing, drawing.legend.emplace_back(exactSeries(LoopText::tr("Exact"))));
    drawing.add(Path{{{-0.5, setup.exactPeak()}, {right, setup.exactPeak()}}, {Role::Muted, Stroke::Dotted}});
    drawing.add(Mark{{0, exactHeight(setup.start, time)}, Look::Thin, Mark::Kind::Ball});
  }
  for (const FrameRateSetup::Lane& lane : setup.lanes) {
    const InSeries own(drawing, lane.name());
    const auto x = static_cast<double>(drawing.legend.size());
    const double peak = lane.peakUntil(time);
    drawing.add(
        Path{{{x - 0.35, peak}, {x + 0.35, peak}}, {lane.look, Stroke::Line}});  // its highest point so far
    drawing.add(Mark{{x, lane.frameAt(time).height}, lane.look, Mark::Kind::Ball});
    drawing.legend.push_back(lane.name());
  }
  drawing.frame({{-0.5, right}, widened(setup.heights, 0.05 * setup.heights.size())});
  drawing.toScale = false;
  drawing.yTitle = readingTitle(Reading::Height);
  frame.drawing.heightChart = "height";
  frame.arrangement = Arrangement::SceneBeside;
}

std::vector<Chart> jumpCharts(const FrameRateSetup& setup, double time, const History& history,
                              const QString& wanted) {
  std::vector<Chart> charts;
  for (const auto& [id, reading] :
       {std::pair("height", Reading::Height), std::pair("frame-time", Reading::FrameTime),
        std::pair("updates", Reading::Updates), std::pair("clock", Reading::Simulated)}) {
    if (isChartShown(setup.scene, id, wanted))
      charts.push_back(chartOf(setup, time, history, id, reading));
  }
  return charts;
}

}  // namespace rebond
