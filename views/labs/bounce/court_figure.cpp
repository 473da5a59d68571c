#include "lessons/text/numbers.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/bounce/bounce_setup.h"

namespace rebond {
namespace {

/// All that the exact ball sweeps, with the walls and the paddle.
Bounds extentOf(const BounceSetup& setup) {
  const Scene& scene = setup.scene;
  const double radius = scene.get(BounceKey::radius);
  Bounds bounds{valuesOf(*setup.exactCurve(BallReading::X)),
                {0, valuesOf(*setup.exactCurve(BallReading::Height)).max + 2 * radius}};
  bounds.x = widened(bounds.x, 2 * radius);
  if (scene.get(BounceKey::walls))
    bounds.x = {0, scene.get(BounceKey::width)};
  if (const std::optional<Paddle>& paddle = setup.court.paddle)
    bounds = united(bounds, {paddle->span, {0, paddle->low + paddle->stroke}});
  if (setup.usesPixels())
    bounds.include({0, scene.get(BounceKey::screenHeight)});
  return bounds;
}

void drawSurfaces(const BounceView& view, const Bounds& bounds, double thickness, Frame& frame) {
  const Scene& scene = view.setup.scene;
  Drawing& drawing = frame.drawing;
  const auto solid = [&](std::vector<Vec2> corners) {
    drawing.add(Area{{std::move(corners)}, {Role::Muted, Stroke::Hair, Fill::Tint}});
  };
  const auto slab = [&](Interval x, Interval y) {
    solid({{x.min, y.min}, {x.max, y.min}, {x.max, y.max}, {x.min, y.max}});
  };
  slab(widened(bounds.x, scene.get(BounceKey::walls) ? thickness : 50 * length(bounds.size())),
       {-thickness, 0});
  if (scene.get(BounceKey::walls)) {
    slab({bounds.x.min - thickness, bounds.x.min}, {0, bounds.y.max});
    slab({bounds.x.max, bounds.x.max + thickness}, {0, bounds.y.max});
  }
  const double foot = scene.get(BounceKey::slopeX);
  const double right =
      scene.get(BounceKey::walls) ? bounds.x.max : std::max(foot, bounds.x.max) + 50 * length(bounds.size());
  const double left = scene.get(BounceKey::walls) ? std::max(foot, bounds.x.min) : foot;
  if (const double rise = std::tan(scene.get(BounceKey::slope)); rise > 0 && left < right)
    solid({{left, 0}, {right, 0}, {right, (right - foot) * rise}, {left, (left - foot) * rise}});
  if (const std::optional<Paddle>& paddle = view.setup.court.paddle) {
    const double top = paddle->surfaceAt(view.time()).offset;
    const Interval span = paddle->span;
    drawing.add(Path{{{span.centre(), paddle->low}, {span.centre(), paddle->low + paddle->stroke}},
                     {Role::Muted, Stroke::Dotted}});
    drawing.add(Area{{{{span.min, top - thickness / 2},
                       {span.max, top - thickness / 2},
                       {span.max, top},
                       {span.min, top}}},
                     {Role::ShapeA, Stroke::Hair, Fill::Solid}});
    frame.handles.push_back({.kind = Handle::Kind::Slide,
                             .at = {span.centre(), paddle->low},
                             .tone = Role::ShapeA,
                             .xParameter = BounceKey::paddleX,
                             .yParameter = BounceKey::paddleY});
  }
}

void drawScreenAxes(const BounceView& view, double size, Drawing& drawing) {
  const Vec2 corner{0, view.setup.scene.get(BounceKey::screenHeight)};
  for (const auto& [name, way] : {std::pair("x (px)", Vec2{1, 0}), std::pair("y (px)", Vec2{0, -1})}) {
    drawing.add(Arrow{corner, corner + 0.35 * size * way, {Role::Ink}});
    drawing.add(Label{corner + 0.35 * size * way, name, Role::Ink, way, Label::Kind::Plain});
  }
  const BallMethod method = view.setup.subject();
  const Vec2 position = view.balls[method].position;
  const double radius = view.setup.scene.get(BounceKey::radius);
  const InSeries own(drawing, nameOf(method));
  drawing.add(Label{position + Vec2{radius, radius},
                    withUnit(vectorText(view.setup.pixelOf(position), 0), "px"),
                    nameOf(method).tone,
                    {1, 0}});
}

}  // namespace

void drawCourt(const BounceView& view, Frame& frame) {
  const BounceSetup& setup = view.setup;
  const Bounds bounds = extentOf(setup);
  const double size = std::max(bounds.x.size(), bounds.y.size());
  const Vec2 toCentre{0, setup.scene.get(BounceKey::radius)};
  const bool progressive = setup.scene.get(BounceKey::progressive);
  Drawing& drawing = frame.drawing;
  drawSurfaces(view, bounds, 0.025 * size, frame);

  for (const BallMethod method : setup.shown) {
    std::vector<Vec2> path;
    if (method != BallMethod::Exact)
      path = view.history.path(columnOf(method, BallReading::X), columnOf(method, BallReading::Height),
                               progressive ? view.balls.tick : setup.ticks);
    const std::vector<Vec2>& xs = *setup.exactCurve(BallReading::X);
    for (std::size_t i = 0;
         method == BallMethod::Exact && i < xs.size() && (!progressive || xs[i].x <= view.time()); ++i)
      path.push_back({xs[i].y, setup.exactCurve(BallReading::Height)->at(i).y});
    for (Vec2& point : path)
      point = point + toCentre;
    const InSeries own(drawing, nameOf(method));
    drawing.add(Path{std::move(path), {nameOf(method).tone, Stroke::Curve}});
    drawing.legend.push_back(nameOf(method));
  }
  for (const BallMethod method : setup.shown) {
    if (const Vec2 centre = view.balls[method].position + toCentre; isFinite(centre)) {
      const InSeries own(drawing, nameOf(method));
      drawing.add(Area{{{centre}, toCentre.y}, {nameOf(method).tone, Stroke::Line, Fill::Tint}});
      drawing.add(Mark{centre, nameOf(method).tone});
    }
  }
  if (setup.usesPixels())
    drawScreenAxes(view, size, drawing);
  drawing.hasGrid = false;
  drawing.xTitle = setup.usesPixels() ? QString() : "x (m)";
  drawing.yTitle = setup.usesPixels() ? QString() : "y (m)";

  constexpr double seconds = 0.4;  // the velocity's arrow is the distance covered in this time
  const Vec2 origin = setup.start.position + toCentre;
  frame.standIn.add(Area{{{origin}, toCentre.y}, {Role::Muted, Stroke::Line, Fill::Tint}});
  frame.handles.push_back({.kind = Handle::Kind::Slide,
                           .at = origin,
                           .xParameter = BounceKey::x0,
                           .yParameter = BounceKey::height});
  if (const Vec2 tip = origin + seconds * setup.start.velocity; length(tip - origin) > 0.05 * size) {
    drawing.add(Arrow{origin, tip, {Role::Velocity}});
    drawing.keepInView(tip);
    frame.handles.push_back({.kind = Handle::Kind::Slide,
                             .at = tip,
                             .xParameter = BounceKey::vx0,
                             .yParameter = BounceKey::vy0,
                             .metresPerUnit = seconds});
  }
  drawing.frame(widened(bounds, 0.03 * size));
  drawing.heightChart = setup.usesPixels() ? "" : "height";
  frame.arrangement = Arrangement::SquareBeside;
}

}  // namespace rebond
