#include "model/core/rounding.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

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
  const IntegratorsSetup& setup = view.setup;
  Interval range = readableRange(view, Quantity::Position, Component::X).range;
  range.include(0);
  if (view.measured)
    range = united(range, view.measured->reach.x);
  const double wall = view.laneStart.value_or(range.min - 0.2 * range.size());
  frame.laneStart = wall;
  const double lowest = (view.hasMeasuredPlaces() ? 0 : 1) - static_cast<double>(setup.tracks());
  Drawing& drawing = frame.drawing;
  drawing.add(Path{{{0, 0.5}, {0, lowest - 0.5}}, {Role::Muted, Stroke::Dotted}});
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const double lane = -static_cast<double>(track);
    const double x = view.stateOf(track).position.x;
    const Label label{{wall, lane}, name.text, name.tone, {-1, 0}, Label::Kind::Plain};
    const Path anchor{{{wall, lane - 0.36}, {wall, lane + 0.36}}, {Role::Muted, Stroke::Bold}};
    drawing.makeRoomFor(label);
    const InSeries own(drawing, name);
    {
      const AsAnswer answer(drawing);
      drawing.add(label);  // a student gets every lane's name, whatever is drawn in it
      frame.standIn.add(label);
      drawing.add(anchor);
      frame.standIn.add(anchor);
    }
    if (!widened(range, 0.03 * range.size()).contains(x)) {
      drawing.add(
          Label{{range.centre(), lane}, MotionText::tr("out of view"), name.tone, {}, Label::Kind::Plain});
      continue;
    }
    drawing.add(Path{coil({wall, lane}, x), {Role::Muted, Stroke::Hair}});
    drawing.add(Mark{{x, lane}, name.tone, Mark::Kind::Mass});
  }
  if (view.hasMeasuredPlaces())
    drawing.addInView({{wall, lowest},
                       view.measured->name().text,
                       view.measured->name().tone,
                       {-1, 0},
                       Label::Kind::Plain});
  drawMeasured(view, [&](Vec2 at) { return Vec2{at.x, lowest}; }, drawing);
  drawing.legend.clear();
  drawing.frame({{wall, range.max + 0.05 * range.size()}, {lowest - 0.4, 0.4}});
  drawing.toScale = false;
  drawing.xTitle = "x (m)";
  drawArrows(view, 0.2 * range.size(), {0, 0.28}, drawing);
  const auto markStart = [&](Drawing& on) {
    on.add(Mark{{setup.start.position.x, 0}, Role::Muted});
    on.add(Label{{setup.start.position.x, 0}, "x₀", Role::Muted, {1, 0}, Label::Kind::Optional});
  };
  frame.standIn.add(Path{coil({wall, 0}, setup.start.position.x), {Role::Muted, Stroke::Hair}});
  markStart(frame.standIn);
  if (std::abs(view.stateOf(0).position.x - setup.start.position.x) > 0.08 * range.size())
    markStart(drawing);
  frame.arrangement = Arrangement::StripAbove;
  frame.handles.push_back(
      {.kind = Handle::Kind::Slide, .at = {setup.start.position.x, 0}, .xParameter = IntegratorsKey::x0});
}

/// Earlier positions, one a tick, as a stroboscope would leave them.
void drawStrobe(const std::vector<Vec2>& positions, Tone tone, Drawing& drawing) {
  for (const Vec2 position : positions)
    drawing.add(Mark{position, tone, Mark::Kind::Dot, 0.45});
}

/// A vertical fall: one lane for each track, side by side.
void drawFall(const MotionView& view, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  const Interval range = readableRange(view, Quantity::Position, Component::Y).range;
  const auto lanes = static_cast<double>(setup.tracks() + (view.hasMeasuredPlaces() ? 1 : 0));
  const double exactHeight = view.stateOf(0).position.y;
  Drawing& drawing = frame.drawing;
  frame.standIn.add(Mark{{0, setup.start.position.y}, Role::Muted, Mark::Kind::Ball});
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const InSeries own(drawing, name);
    if (track == 0)
      drawing.add(Path{{{-0.5, exactHeight}, {lanes - 0.5, exactHeight}}, {Role::Muted, Stroke::Dotted}});
    const auto lane = static_cast<double>(track);
    const std::size_t column = setup.column(track, Quantity::Position, Component::Y);
    if (setup.ticks <= mostStrobeTicks) {
      std::vector<Vec2> positions = view.history.path(column, column, view.now.ticks());
      for (Vec2& position : positions)
        position.x = lane;
      drawStrobe(positions, name.tone, drawing);
    }
    if (!view.hasDiverged(track))
      drawing.add(Mark{{lane, view.stateOf(track).position.y}, name.tone, Mark::Kind::Ball});
    drawing.legend.push_back(name);
  }
  drawing.frame({{-0.5, lanes - 0.5}, widened(range, 0.04 * range.size())});
  drawing.toScale = false;
  drawing.yTitle = "y (m)";
  drawing.heightChart = setup.component == Component::Y ? "position" : "";
  drawMeasured(view, [&](Vec2 at) { return Vec2{lanes - 1, at.y}; }, drawing);
  drawGround(view, drawing);
  drawArrows(view, 0.25 * range.size(), {0.3, 0}, drawing);
  frame.arrangement =
      setup.scene.get(IntegratorsKey::arrows).empty() ? Arrangement::SceneBeside : Arrangement::SquareBeside;
  frame.handles.push_back(
      {.kind = Handle::Kind::Slide, .at = {0, setup.start.position.y}, .yParameter = IntegratorsKey::y0});
}

double widestAngle(const IntegratorsSetup& setup) {
  const Interval angles = valuesOf(*setup.truePosition);
  return std::min(pi, std::max(-angles.min, angles.max));
}

/// Every track swings from the same pivot.
void drawPendulums(const MotionView& view, const Pendulum& pendulum, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  Drawing& drawing = frame.drawing;
  Bounds bounds{{0, 0}, {0, 0}};
  const Interval swing = widened(Interval{0, 0}, pendulum.g < 0 ? pi : widestAngle(setup));
  Path arc{{}, {Role::Muted, Stroke::Dotted}};
  for (int i = 0; i <= 90; ++i)
    bounds.include(arc.points.emplace_back(onPlane(pendulum.bob({{swing.at(i / 90.0), 0, 0}, {}}).position)));
  drawing.add(std::move(arc));
  drawing.frame(widened(bounds, 0.08 * pendulum.length));
  const Vec2 start = onPlane(pendulum.bob(setup.start).position);
  frame.standIn.add(Path{{{}, start}, {Role::Muted, Stroke::Hair}});
  frame.standIn.add(Mark{start, Role::Muted, Mark::Kind::Ball});
  const Interval reached = common(readableRange(view, Quantity::Position, Component::X).range, {-pi, pi});
  for (int i = 0; i <= 16; ++i)  // a method may swing wider
    bounds.include(onPlane(pendulum.bob({{reached.at(i / 16.0), 0, 0}, {}}).position));
  for (std::size_t track = setup.tracks(); track-- > 0;) {
    const SeriesName name = setup.nameOf(track);
    const InSeries own(drawing, name);
    drawing.legend.insert(drawing.legend.begin(), name);
    drawing.frame(widened(bounds, 0.08 * pendulum.length));
    if (view.hasDiverged(track))
      continue;
    const Vec2 bob = onPlane(pendulum.bob(view.stateOf(track)).position);
    drawing.add(Path{{{}, bob}, {name.tone, Stroke::Curve}});
    drawing.add(Mark{bob, name.tone, Mark::Kind::Ball});
  }
  drawing.add(Mark{{}, Role::Muted, Mark::Kind::Point});
  drawMeasured(view, std::identity(), drawing);
  drawArrows(view, 0.4 * pendulum.length, {}, drawing);
  frame.arrangement = Arrangement::SquareBeside;
  frame.handles.push_back(
      {.kind = Handle::Kind::Dial, .at = 1.2 * start, .xParameter = IntegratorsKey::angle0});
  drawing.keepInView(1.08 * frame.handles.back().at);
}

/// Trajectories in the vertical plane.
void drawFlight(const MotionView& view, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  const ReadableRange across = readableRange(view, Quantity::Position, Component::X);
  const ReadableRange up = readableRange(view, Quantity::Position, Component::Y);
  Bounds bounds{across.range, up.range};
  // A coordinate that never changes was given a range for its chart, which may dwarf the motion.
  const auto isStill = [&](Component along) {
    return std::ranges::all_of(setup.truth, [&](const State& state) {
      return state.position[along] == setup.start.position[along];
    });
  };
  if (isStill(Component::Y) && !isStill(Component::X))
    bounds.y = {setup.start.position.y, setup.start.position.y};
  else if (isStill(Component::X) && !isStill(Component::Y))
    bounds.x = {setup.start.position.x, setup.start.position.x};
  Drawing& drawing = frame.drawing;
  if (setup.is<Orbit>()) {
    drawing.add(
        Area{{{Vec2{}}, 0.08 * length(setup.start.position)}, {Role::Muted, Stroke::Hair, Fill::Solid}});
    drawing.keepInView({});
  }
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const InSeries own(drawing, name);
    const std::size_t xColumn = setup.column(track, Quantity::Position, Component::X);
    const std::size_t yColumn = setup.column(track, Quantity::Position, Component::Y);
    std::vector<Vec2> path;
    if (track > 0)
      path = view.visiblePath(xColumn, yColumn, std::min(across.lostAt[track], up.lostAt[track]));
    for (const State& state : track == 0 ? view.visibleTruth() : std::span<const State>())
      path.push_back(onPlane(state.position));
    drawing.add(Path{std::move(path), {name.tone, Stroke::Curve}});
    if (setup.ticks <= mostStrobeTicks / 2)
      drawStrobe(view.history.path(xColumn, yColumn, view.now.ticks()), name.tone, drawing);
    drawing.legend.push_back(name);
  }
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const InSeries own(drawing, setup.nameOf(track));
    if (!view.hasDiverged(track))
      drawing.add(Mark{onPlane(view.stateOf(track).position), setup.nameOf(track).tone, Mark::Kind::Ball});
  }

  // The arrow is the distance covered in a round time. That time ignores the velocity, to hold still in a
  // drag.
  const double seconds =
      roundStep(std::min(std::max(setup.duration(), setup.h) / 12,
                         setup.is<Orbit>() ? timeScaleOf(setup.system, setup.start) : infinity));
  const Vec2 origin = onPlane(setup.start.position);
  const Vec2 tip = origin + seconds * onPlane(setup.start.velocity);
  frame.standIn.add(Mark{origin, Role::Muted, Mark::Kind::Ball});
  drawing.add(Arrow{origin, tip, {Role::Velocity}});
  if (tip != origin)
    drawing.add(Label{tip, "v₀", Role::Velocity, perpendicular(tip - origin), Label::Kind::Plain});
  drawing.frame(widened(bounds, 0.03 * length(bounds.size())));
  drawing.keepInView(tip);
  if (view.measured && view.measured->hasBothCoordinates)
    drawMeasured(view, std::identity(), drawing);
  drawGround(view, drawing);
  drawArrows(view, 0.16 * length(bounds.size()), {}, drawing, seconds);
  frame.arrangement =
      isThrown(setup.scene) || bounds.y.size() == 0 ? Arrangement::ByShape : Arrangement::SquareBeside;
  drawing.xTitle = "x (m)";
  drawing.yTitle = "y (m)";

  frame.handles = {{.kind = Handle::Kind::Slide,
                    .at = origin,
                    .xParameter = IntegratorsKey::x0,
                    .yParameter = IntegratorsKey::y0},
                   {.kind = Handle::Kind::Slide,
                    .at = tip,
                    .xParameter = IntegratorsKey::vx0,
                    .yParameter = IntegratorsKey::vy0,
                    .metresPerUnit = seconds}};
}

}  // namespace

void drawMotion(const MotionView& view, bool avoidsLanes, Frame& frame) {
  avoidsLanes = avoidsLanes || (view.measured && view.measured->hasBothCoordinates);
  if (view.setup.is<FirstOrder>())
    drawSlopeField(view, frame);
  else if (view.setup.is<Spring>())
    drawSprings(view, frame);
  else if (const auto* pendulum = std::get_if<Pendulum>(&view.setup.system))
    drawPendulums(view, *pendulum, frame);
  else if (isThrown(view.setup.scene) && view.setup.start.velocity.x == 0 && !avoidsLanes)
    drawFall(view, frame);
  else
    drawFlight(view, frame);
}

}  // namespace rebond
