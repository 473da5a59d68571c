#include "views/editing/dragging.h"

#include "lessons/scene/body_json.h"
#include "lessons/text/limits.h"
#include "model/core/overloaded.h"
#include "model/core/rounding.h"

namespace rebond {
namespace {

Vec2 snapped(Vec2 point, Vec2 step) {
  return {rounded(point.x, step.x), rounded(point.y, step.y)};
}

double turnedBy(double angle, const Drag& drag) {
  const double swept = angleOf(drag.to - drag.handle.anchor) - angleOf(drag.from - drag.handle.anchor);
  return toRadians(rounded(std::remainder(toDegrees(angle + swept), 360), drag.snap.degrees));
}

void resizeBox(Body& body, Box& box, std::size_t corner, Vec2 local, Vec2 step) {
  const Vec2 moving = outlineOf(box).vertices[corner];
  const Vec2 outwards{std::copysign(1, moving.x), std::copysign(1, moving.y)};
  const Vec2 reach = local + moving;  // from the opposite corner, which stays
  box.size = snapped({std::max(step.x, outwards.x * reach.x), std::max(step.y, outwards.y * reach.y)}, step);
  body.position =
      body.placement().toWorld(Vec2{outwards.x * box.size.x, outwards.y * box.size.y} / 2 - moving);
}

void dragPolygon(Polygon& polygon, const Drag& drag, Vec2 local) {
  std::vector<Vec2>& vertices = polygon.vertices;
  const std::size_t index = drag.handle.index;
  if (drag.handle.kind == Handle::Kind::Vertex) {
    vertices[index] = local;
  } else if (drag.handle.kind == Handle::Kind::NewVertex) {
    vertices.insert(vertices.begin() + static_cast<std::ptrdiff_t>(index + 1), local);
  } else {
    const Vec2 pivot = centroidOf(outlineOf(polygon));
    const double factor = length(drag.to - drag.handle.anchor) / length(drag.from - drag.handle.anchor);
    for (Vec2& vertex : vertices)
      vertex = lerp(pivot, vertex, std::max(0.05, rounded(factor, 0.01)));
  }
}

void dragBody(Body& body, const Drag& drag) {
  const Handle& handle = drag.handle;
  const Vec2 step = drag.snap.metres;
  if (handle.kind == Handle::Kind::Move) {
    body.position = snapped(body.position + (drag.to - drag.from), step);
    return;
  }
  if (handle.kind == Handle::Kind::Velocity) {
    const double speedStep = roundStep(step.x / handle.metresPerUnit);
    const Vec2 velocity =
        snapped(body.velocity + (drag.to - drag.from) / handle.metresPerUnit, {speedStep, speedStep});
    body.velocity = length(velocity) < limits::coordinate ? velocity : body.velocity;
    return;
  }
  if (handle.kind == Handle::Kind::Turn) {
    body.angle = turnedBy(body.angle, drag);
    body.position = handle.anchor - body.placement().turn(centroidOf(outlineOf(body.shape)));
    return;
  }
  const Vec2 target = handle.at + (drag.to - drag.from);
  const Vec2 onGrid = snapped(body.placement().toLocal(snapped(target, step)), {1e-9, 1e-9});
  const double radius = std::max(step.x, rounded(length(target - handle.anchor), step.x));
  std::visit(Overloaded{[&](Box& box) {
                          resizeBox(body, box, handle.index, body.placement().toLocal(target), step);
                        },
                        [&](Polygon& polygon) { dragPolygon(polygon, drag, onGrid); },
                        [&](Circle& circle) { circle.radius = radius; },
                        [&](Capsule& capsule) {
                          if (handle.kind == Handle::Kind::Radius)
                            capsule.radius = radius;
                          else
                            (handle.index == 0 ? capsule.from : capsule.to) = onGrid;
                        }},
             body.shape);
}

void slide(Scene& scene, const LabSpec& lab, NumberKey key, double change, double step) {
  if (key.id.empty())
    return;
  const auto& kind = std::get<NumberKind>(lab.parameter(QString::fromUtf8(key.id)).kind);
  scene.set(key, kind.toStored(kind.allowed.clamp(
                     rounded(kind.toShown(scene.get(key)) + change, kind.isAngle() ? 0.5 : step))));
}

}  // namespace

std::optional<Scene> dragged(Scene scene, const LabSpec& lab, const Drag& drag) {
  const Handle& handle = drag.handle;
  if (handle.kind == Handle::Kind::Dial) {
    scene.set(handle.xParameter, turnedBy(scene.get(handle.xParameter), drag));
  } else if (handle.kind == Handle::Kind::Slide) {
    const Vec2 change = (drag.to - drag.from) / handle.metresPerUnit;
    slide(scene, lab, handle.xParameter, change.x, drag.snap.metres.x);
    slide(scene, lab, handle.yParameter, change.y, drag.snap.metres.y);
  } else {
    Body& body = scene.bodies.at(handle.body);
    dragBody(body, drag);
    if (shapeProblem(body.shape))
      return std::nullopt;
    const Bounds bounds = boundsOf(body.outline());
    if (!Interval{-limits::coordinate / 2, limits::coordinate / 2}.contains(united(bounds.x, bounds.y)))
      return std::nullopt;
  }
  return scene;
}

}  // namespace rebond
