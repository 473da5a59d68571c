#include "views/render/figure_edits.h"

#include "views/figure/overlays.h"

namespace rebond {
namespace {

void relabel(QString& title, const QString& own) {
  title = own.isEmpty() ? title : own;
}

}  // namespace

Legend legendOf(const Subject& subject) {
  Legend all = subject.drawing ? legendOf(*subject.drawing) : Legend();
  for (const Chart& chart : subject.charts) {
    for (const LegendEntry& entry : chart.plot.groupsBars ? Legend() : legendOf(chart.plot)) {
      if (std::ranges::count(all, entry.name, &LegendEntry::name) == 0)
        all.push_back(entry);
    }
  }
  // One entry stands for a series wherever it is drawn.
  const bool hasBoth = (subject.drawing && !subject.charts.empty()) ||
                       std::ranges::count(all, Swatch::LineAndMarker, &LegendEntry::swatch) > 0;
  for (LegendEntry& entry : all)
    entry.swatch = hasBoth && !isOverlay(entry.name) ? Swatch::LineAndMarker : entry.swatch;
  return all;
}

Subject edited(Subject subject, Figure& figure) {
  const auto yRange = [&](std::size_t i) {
    return i < figure.yRanges.size() ? figure.yRanges[i] : std::nullopt;
  };
  Interval time;
  for (const Chart& chart : subject.charts)
    time = chart.cursor ? united(time, chart.plot.x.range) : time;
  for (std::size_t i = 0; i < subject.charts.size(); ++i) {
    Chart& chart = subject.charts[i];
    Plot& plot = chart.plot;
    plot.x.range = chart.cursor ? time : plot.x.range;
    if (!plot.hasBars())
      plot = withRanges(plot, figure.xRange, yRange(i));
    relabel(plot.x.title, figure.xLabel);
    relabel(plot.y.title, figure.yLabels.value(static_cast<qsizetype>(i)));
  }
  if (!subject.drawing || !subject.charts.empty())
    return subject;
  Drawing& drawing = *subject.drawing;
  // One label turns a plain grid into graduated axes, which need both.
  if (!drawing.isGraduated() && !(figure.xLabel + figure.yLabels.value(0)).isEmpty()) {
    drawing.xTitle = "x (m)";
    drawing.yTitle = "y (m)";
  }
  relabel(drawing.xTitle, figure.xLabel);
  relabel(drawing.yTitle, figure.yLabels.value(0));
  if (figure.xRange || yRange(0)) {
    Bounds focus;
    for (const auto& [point, tag] : drawing.focus)
      focus.include(point);
    const Bounds chosen{figure.xRange.value_or(focus.x), yRange(0).value_or(focus.y)};
    figure.framing = Framing{chosen.centre(), chosen.size()};
  }
  return subject;
}

}  // namespace rebond
