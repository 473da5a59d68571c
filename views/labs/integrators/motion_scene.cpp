#include "views/frame/dragging.h"
#include "views/labs/integrators/experiment.h"

namespace rebond {
namespace {

constexpr Tick mostStrobeTicks = 60;

std::vector<Vec2> coil(Vec2 from, double toX) {
  constexpr int zigzags = 20;
  std::vector<Vec2> points{from};
  for (int i = 0; i < zigzags; ++i)
    points.push_back(
        {std::lerp(from.x, toX, 0.03 + 0.9 * (i + 0.5) / zigzags), from.y + (i % 2 == 0 ? 0.2 : -0.2)});
  points.insert(points.end(), {{std::lerp(from.x, toX, 0.93), from.y}, {toX, from.y}});
  return points;
}

/// One lane for each track, one above the other.
void drawSprings(const MotionView& view, Frame& frame) {
  const Experiment& experiment = view.experiment;
  Interval range = readableRange(view, Quantity::Position, Component::X).range;
  range.include(0);
  const double wall = range.min - 0.2 * range.size();
  const double lowest = 1 - static_cast<double>(experiment.tracks());
  Drawing& drawing = frame.drawing;
  drawing.add(Path{{{0, 0.5}, {0, lowest - 0.5}}, {Role::Muted, Stroke::Dotted}});
  for (std::size_t track = 0; track < experiment.tracks(); ++track) {
    const Phrase name = experiment.nameOf(track);
    const double lane = -static_cast<double>(track);
    const double x = view.stateOf(track).position.x;
    const Label label{{wall, lane}, name.text, name.role, {-1, 0}, Label::Kind::Plain};
    drawing.add(Path{{{wall, lane - 0.36}, {wall, lane + 0.36}}, {Role::Muted, Stroke::Bold}});
    drawing.add(label);
    drawing.margin.push_back(label);
    if (!widened(range, 0.03 * range.size()).contains(x)) {
      drawing.add(Label{{range.centre(), lane},
                        MotionText::tr("diverged: out of view"),
                        name.role,
                        {},
                        Label::Kind::Plain});
      continue;
    }
    drawing.add(Path{coil({wall, lane}, x), {Role::Muted, Stroke::Hair}});
    drawing.add(Mark{{x, lane}, name.role, Mark::Kind::Mass});
  }
  drawing.frame({{wall, range.max + 0.05 * range.size()}, {lowest - 0.4, 0.4}});
  drawing.toScale = false;
  drawing.xTitle = "x (m)";
  if (std::abs(view.stateOf(0).position.x - experiment.start.position.x) > 0.08 * range.size()) {
    drawing.add(Mark{{experiment.start.position.x, 0}, Role::Muted});
    drawing.add(Label{{experiment.start.position.x, 0}, "x₀", Role::Muted, {1, 0}, Label::Kind::Optional});
  }
  frame.arrangement = Arrangement::StripAbove;
  frame.handles.push_back(
      {.kind = Handle::Kind::Slide, .at = {experiment.start.position.x, 0}, .xParameter = "x0"});
}

/// Earlier positions, one a tick, as a stroboscope would leave them.
void drawStrobe(const std::vector<Vec2>& positions, Role role, Drawing& drawing) {
  for (const Vec2 position : positions)
    drawing.add(Mark{position, role, Mark::Kind::Dot, 0.45});
}

/// A vertical fall: one lane for each track, side by side.
void drawFall(const MotionView& view, Frame& frame) {
  const Experiment& experiment = view.experiment;
  const Interval range = readableRange(view, Quantity::Position, Component::Y).range;
  const auto lanes = static_cast<double>(experiment.tracks());
  const double exactHeight = view.stateOf(0).position.y;
  Drawing& drawing = frame.drawing;
  drawing.add(Path{{{-0.5, exactHeight}, {lanes - 0.5, exactHeight}}, {Role::Muted, Stroke::Dotted}});
  for (std::size_t track = 0; track < experiment.tracks(); ++track) {
    const Phrase name = experiment.nameOf(track);
    const auto lane = static_cast<double>(track);
    const std::size_t column = experiment.column(track, Quantity::Position, Component::Y);
    if (experiment.ticks <= mostStrobeTicks) {
      std::vector<Vec2> positions = view.history.path(column, column, view.now.steps());
      for (Vec2& position : positions)
        position.x = lane;
      drawStrobe(positions, name.role, drawing);
    }
    if (!view.hasDiverged(track))
      drawing.add(Mark{{lane, view.stateOf(track).position.y}, name.role, Mark::Kind::Ball});
    drawing.legend.push_back(name);
  }
  drawing.frame({{-0.5, lanes - 0.5}, widened(range, 0.04 * range.size())});
  drawing.toScale = false;
  drawing.yTitle = "y (m)";
  frame.arrangement = Arrangement::SceneBeside;
  frame.handles.push_back(
      {.kind = Handle::Kind::Slide, .at = {0, experiment.start.position.y}, .yParameter = "y0"});
}

/// Trajectories in the vertical plane.
void drawFlight(const MotionView& view, Frame& frame) {
  const Experiment& experiment = view.experiment;
  const Bounds bounds{readableRange(view, Quantity::Position, Component::X).range,
                      readableRange(view, Quantity::Position, Component::Y).range};
  const bool progressive = experiment.scene.isOn("progressive");
  const auto onPlane = [](Vec3 vector) { return Vec2{vector.x, vector.y}; };
  Drawing& drawing = frame.drawing;
  for (std::size_t track = 0; track < experiment.tracks(); ++track) {
    const Phrase name = experiment.nameOf(track);
    const auto pathUntil = [&](Tick tick) {
      return view.history.path(experiment.column(track, Quantity::Position, Component::X),
                               experiment.column(track, Quantity::Position, Component::Y), tick);
    };
    std::vector<Vec2> path =
        track == 0 ? experiment.exactPath : pathUntil(progressive ? view.now.steps() : experiment.ticks);
    if (track == 0 && progressive)
      path.resize(1 + (path.size() - 1) * view.now.steps() / std::max<Tick>(experiment.ticks, 1));
    drawing.add(Path{std::move(path), {name.role, Stroke::Curve}});
    if (experiment.ticks <= mostStrobeTicks / 2)
      drawStrobe(pathUntil(view.now.steps()), name.role, drawing);
    drawing.legend.push_back(name);
  }
  for (std::size_t track = 0; track < experiment.tracks(); ++track) {
    if (!view.hasDiverged(track))
      drawing.add(
          Mark{onPlane(view.stateOf(track).position), experiment.nameOf(track).role, Mark::Kind::Ball});
  }

  // The arrow is the distance covered in a round time. That time ignores the velocity, to hold still in a
  // drag.
  const double seconds = roundStep(std::max(experiment.duration(), experiment.h) / 10);
  const Vec2 origin = onPlane(experiment.start.position);
  const Vec2 tip = origin + seconds * onPlane(experiment.start.velocity);
  drawing.add(Arrow{origin, tip, {Role::Ink}});
  drawing.add(Label{tip, "v₀", Role::Ink, perpendicular(tip - origin), Label::Kind::Plain});
  drawing.frame(widened(bounds, 0.03 * length(bounds.size())));
  drawing.focus.push_back(tip);
  drawing.xTitle = "x (m)";
  drawing.yTitle = "y (m)";
  frame.handles = {{.kind = Handle::Kind::Slide, .at = origin, .xParameter = "x0", .yParameter = "y0"},
                   {.kind = Handle::Kind::Slide,
                    .at = tip,
                    .xParameter = "vx0",
                    .yParameter = "vy0",
                    .metresPerUnit = seconds}};
}

}  // namespace

void drawMotion(const MotionView& view, Frame& frame) {
  if (view.experiment.isSpring())
    drawSprings(view, frame);
  else if (view.experiment.start.velocity.x == 0)
    drawFall(view, frame);
  else
    drawFlight(view, frame);
}

}  // namespace rebond
