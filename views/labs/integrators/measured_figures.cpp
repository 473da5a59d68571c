#include "views/figure/overlays.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

constexpr std::size_t mostPointsDrawn = 600;

std::size_t strideFor(std::size_t points) {
  return std::max<std::size_t>(1, (points + mostPointsDrawn - 1) / mostPointsDrawn);
}

void scatter(const SeriesName& name, const std::vector<Vec2>& points, Chart& chart, std::vector<Chart>& all) {
  if (points.empty())
    return;
  const std::size_t stride = strideFor(points.size());
  std::vector<Vec2> drawn;
  for (std::size_t i = 0; i < points.size(); i += stride)
    drawn.push_back(points[i]);
  layOnChart({.name = name,
              .kind = SeriesKind::Scatter,
              .points = curveOf(std::move(drawn)),
              .inFull = curveOf(points)},
             chart, all);
  if (stride > 1)
    chart.plot.notes.push_back(name.note(MotionText::tr("One measured point in %1 is drawn.").arg(stride)));
}

/// By centred differences, each placed midway between its two points, where it is exact for a parabola.
std::vector<Vec2> ratesOf(const std::vector<Vec2>& points) {
  std::vector<Vec2> rates;
  for (std::size_t i = 2; i < points.size(); ++i) {
    const Vec2 change = points[i] - points[i - 2];
    rates.push_back({points[i - 2].x + change.x / 2, change.y / change.x});
  }
  return rates;
}

/// What was measured along the charted component.
const Channel* charted(const MotionView& view, Dimension dimension) {
  const bool isAngle = view.setup.is<Pendulum>();
  const auto found = std::ranges::find_if(view.measured->channels, [&](const Channel& channel) {
    return isAngle ? dimension == Dimension::Length && channel.measurand == Measurand::Angle
                   : dimensionOf(channel.measurand) == dimension &&
                         static_cast<Component>(coordinateOf(channel.measurand)) == view.setup.component;
  });
  return found == view.measured->channels.end() ? nullptr : &*found;
}

/// A pendulum that was filmed gives its angle by where its bob is.
std::vector<Vec2> measuredPositions(const MotionView& view) {
  if (const Channel* channel = charted(view, Dimension::Length))
    return channel->points;
  std::vector<Vec2> angles;
  for (const auto& [t, at] : view.setup.is<Pendulum>() ? std::span(view.measured->places)
                                                       : std::span<const MeasuredMotion::Place>())
    angles.push_back({t, std::atan2(at.x, -at.y)});
  return angles;
}

}  // namespace

void chartMeasured(const MotionView& view, std::vector<Chart>& charts) {
  if (!view.measured)
    return;
  const SeriesName name = view.measured->name();
  const SeriesName derived{"data/velocity", MotionText::tr("%1, by differences").arg(name.text), name.tone};
  for (Chart& chart : charts) {
    const Channel* direct =
        charted(view, chart.view == "velocity" ? Dimension::Velocity : Dimension::Acceleration);
    if (chart.view == "position")
      scatter(name, measuredPositions(view), chart, charts);
    else if (direct && (chart.view == "velocity" || chart.view == "acceleration"))
      scatter(name, direct->points, chart, charts);
    else if (chart.view == "velocity")
      scatter(derived, ratesOf(measuredPositions(view)), chart, charts);
  }
  if (view.measured->channels.empty() && !charts.empty())
    charts.front().plot.notes.push_back(
        {MotionText::tr("What was measured is no quantity of this system."), Role::Muted});
}

Chart residualsChart(const MotionView& view) {
  std::vector<Chart> alone{motionChart(view, "residuals")};
  Chart& chart = alone.front();
  const QString title = MotionText::tr("Measured less model");
  if (!view.measured || view.measured->residuals.empty()) {
    chart.plot.y = {title, {-1, 1}};
    chart.plot.notes.push_back(
        {MotionText::tr("Open or paste measurements to see how far they are from the model."), Role::Muted});
    return chart;
  }
  const MeasuredMotion& measured = *view.measured;
  Interval range{0, 0};
  for (const auto& [measurand, points] : measured.residuals) {
    const std::array looks{Look::Sky, Look::Sand, Look::Grey};
    const QString id = idOf(measurand);
    scatter({"data/residual-" + id,
             MotionText::tr("Residual of %1").arg(measurand == Measurand::Angle ? "θ" : id),
             looks.at(chart.plot.series.size() % looks.size())},
            points, chart, alone);
    range = united(range, valuesOf(points));
  }
  const double reach = Interval{1e-12, 1e100}.clamp(1.15 * std::max(-range.min, range.max));
  chart.plot.y = {headingOf(title, measured.unit), {-reach, reach}};
  return chart;
}

void drawMeasured(const MotionView& view, const std::function<Vec2(Vec2)>& place, Drawing& drawing) {
  if (!view.hasMeasuredPlaces())
    return;
  const std::vector<MeasuredMotion::Place>& places = view.measured->places;
  const SeriesName name = view.measured->name();
  const InSeries own(drawing, name);
  for (std::size_t i = 0; i < places.size(); i += strideFor(places.size())) {
    drawing.add(Mark{place(places[i].at), name.tone});
    drawing.keepInView(place(places[i].at));
  }
  drawing.legend.push_back(name);
}

}  // namespace rebond
