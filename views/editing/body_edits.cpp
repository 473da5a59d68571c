#include "views/editing/body_edits.h"

#include <QCoreApplication>

#include "lessons/scene/body_json.h"
#include "model/core/rounding.h"
#include "views/editing/joint_edits.h"

namespace rebond {
namespace {

struct ShapeText {
  Q_DECLARE_TR_FUNCTIONS(ShapeText)
};

std::string letterFor(std::size_t index) {
  return static_cast<char>('A' + index % 26) + (index < 26 ? std::string() : std::to_string(index / 26));
}

std::string freeLetter(const Scene& scene, std::size_t from) {
  while (std::ranges::count(scene.bodies, letterFor(from), &Body::name) > 0)
    ++from;
  return letterFor(from);
}

double sizeOf(const Body& body) {
  const Vec2 size = boundsOf(outlineOf(body.shape)).size();
  return std::max(size.x, size.y);
}

}  // namespace

QString nameOf(ShapeKind kind) {
  switch (kind) {
    case ShapeKind::Box: return ShapeText::tr("Box");
    case ShapeKind::Polygon: return ShapeText::tr("Polygon");
    case ShapeKind::Circle: return ShapeText::tr("Circle");
    case ShapeKind::Triangle: return ShapeText::tr("Triangle");
    case ShapeKind::Regular: return ShapeText::tr("Regular polygon");
    case ShapeKind::Ell: return ShapeText::tr("L shape");
    case ShapeKind::Capsule: break;
  }
  return ShapeText::tr("Capsule");
}

QString bodyName(const Scene& scene, std::size_t index) {
  const std::string& name = scene.bodies[index].name;
  return QString::fromStdString(name.empty() ? freeLetter(scene, index) : name).simplified();
}

Shape typicalShape(ShapeKind kind, double size) {
  const double step = roundStep(size / 100);
  const auto part = [&](double fraction) { return rounded(fraction * size, step); };
  switch (kind) {
    case ShapeKind::Box: return Box{{part(1), part(0.7)}};
    case ShapeKind::Polygon:
      return Polygon{{{part(0.5), part(-0.1)},
                      {part(0.25), part(0.45)},
                      {part(-0.35), part(0.35)},
                      {part(-0.5), part(-0.2)},
                      {part(0.05), part(-0.5)}}};
    case ShapeKind::Circle: return Circle{part(0.5)};
    case ShapeKind::Triangle:
      return Polygon{{{part(-0.5), part(-0.3)}, {part(0.5), part(-0.3)}, {0, part(0.6)}}};
    case ShapeKind::Regular: return regularPolygon(6, part(0.5));
    case ShapeKind::Ell:
      return Polygon{{{part(-0.4), part(-0.4)},
                      {part(0.6), part(-0.4)},
                      {part(0.6), 0},
                      {0, 0},
                      {0, part(0.6)},
                      {part(-0.4), part(0.6)}}};
    case ShapeKind::Capsule: break;
  }
  return Capsule{{part(-0.27), 0}, {part(0.27), 0}, part(0.23)};
}

Polygon regularPolygon(int sides, double radius) {
  Polygon polygon;
  for (int i = 0; i < sides; ++i)
    polygon.vertices.push_back(radius * direction(-pi / 2 + pi * (2 * i + 1) / sides));
  return polygon;
}

Scene withNamesFixed(Scene scene) {
  for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
    if (scene.bodies[i].name.empty())
      scene.bodies[i].name = freeLetter(scene, i);
  }
  return scene;
}

Scene withBody(Scene scene, Body body) {
  body.name = freeLetter(scene, 0);
  scene.bodies.insert(scene.bodies.begin() + (scene.bodies.empty() ? 0 : 1), std::move(body));
  return scene;
}

Scene withDuplicate(const Scene& scene, std::size_t index) {
  Body copy = scene.bodies[index];
  copy.position = copy.position + roundStep(sizeOf(copy) / 6) * Vec2{1, -1};
  return withBody(scene, copy);
}

Scene withoutBody(Scene scene, std::size_t index) {
  scene = withoutJointsOf(std::move(scene), index);
  scene.bodies.erase(scene.bodies.begin() + static_cast<std::ptrdiff_t>(index));
  return scene;
}

Scene withBodiesSwapped(Scene scene, std::size_t first, std::size_t second) {
  std::swap(scene.bodies[first], scene.bodies[second]);
  return scene;
}

Scene withShape(Scene scene, std::size_t index, ShapeKind kind) {
  Body& body = scene.bodies[index];
  body.position = centroidOf(body.outline());
  body.shape = typicalShape(kind, std::max(sizeOf(body), 1e-6));
  body.angle = kind >= ShapeKind::Triangle ? 0 : body.angle;
  return scene;
}

std::optional<Scene> withoutVertex(Scene scene, std::size_t index, std::size_t vertex) {
  Shape& shape = scene.bodies[index].shape;
  std::vector<Vec2>& vertices = std::get<Polygon>(shape).vertices;
  vertices.erase(vertices.begin() + static_cast<std::ptrdiff_t>(vertex));
  if (shapeProblem(shape))
    return std::nullopt;
  return scene;
}

}  // namespace rebond
