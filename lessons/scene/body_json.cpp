#include "lessons/scene/body_json.h"

#include <QCoreApplication>
#include <QJsonArray>

#include "lessons/scene/lab_spec.h"
#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "model/shapes/polygon.h"

namespace rebond {
namespace {

struct BodyText {
  Q_DECLARE_TR_FUNCTIONS(BodyText)
};

constexpr Interval anyCoordinate{-limits::coordinate, limits::coordinate};

double numberAt(const JsonNode& node, Interval allowed = anyCoordinate, const QString& unit = {}) {
  return node.read([&](const QJsonValue& json) { return readNumber(json, allowed, unit); });
}

std::optional<QString> polygonProblem(const Polygon& polygon) {
  if (std::ssize(polygon.vertices) > limits::polygonVertices)
    return BodyText::tr("A polygon has at most %L1 vertices.").arg(limits::polygonVertices);
  const std::optional<PolygonFault> fault = findFault(polygon.vertices);
  if (!fault)
    return std::nullopt;
  if (fault == PolygonFault::TooFewVertices)
    return BodyText::tr("A polygon needs at least 3 vertices.");
  if (fault == PolygonFault::NoArea)
    return BodyText::tr("The polygon has no area: its vertices are in line.");
  return BodyText::tr(
      "The sides of the polygon cross or touch each other. List its vertices in order around it.");
}

Shape readShape(const JsonNode& node) {
  const QStringList shared{"type",   "name", "position",    "angle",    "velocity", "spin",
                           "static", "mass", "restitution", "friction", "layer"};
  if (!node.find("type"))  // then it may be the misspelt key
    node.allowOnly(shared + QStringList{"size", "radius", "vertices", "from", "to"});
  const JsonNode typeNode = node.require("type");
  const QString type = typeNode.text().trimmed().toLower();
  if (type == "box") {
    node.allowOnly(shared + QStringList{"size"});
    return Box{readPoint(node.require("size"))};
  }
  if (type == "circle") {
    node.allowOnly(shared + QStringList{"radius"});
    return Circle{numberAt(node.require("radius"))};
  }
  if (type == "capsule") {
    node.allowOnly(shared + QStringList{"from", "to", "radius"});
    return Capsule{readPoint(node.require("from")), readPoint(node.require("to")),
                   numberAt(node.require("radius"))};
  }
  if (type != "polygon")
    typeNode.fail(BodyText::tr("Unknown type %1.").arg(quoted(type)) + ' ' +
                  suggestion(type, {"box", "circle", "polygon", "capsule"}));
  node.allowOnly(shared + QStringList{"vertices"});
  const JsonNode vertices = node.require("vertices");
  if (const auto count = vertices.json().toArray().size(); count > limits::polygonVertices)
    return Polygon{std::vector<Vec2>(count)};  // refused by its count, unread
  Polygon polygon;
  for (const JsonNode& vertex : vertices.items())
    polygon.vertices.push_back(readPoint(vertex));
  return polygon;
}

QJsonObject shapeToJson(const Shape& shape) {
  return std::visit(
      Overloaded{
          [](const Box& box) { return QJsonObject{{"type", "box"}, {"size", pointToJson(box.size)}}; },
          [](const Circle& circle) { return QJsonObject{{"type", "circle"}, {"radius", circle.radius}}; },
          [](const Capsule& capsule) {
            return QJsonObject{{"type", "capsule"},
                               {"from", pointToJson(capsule.from)},
                               {"to", pointToJson(capsule.to)},
                               {"radius", capsule.radius}};
          },
          [](const Polygon& polygon) {
            QJsonArray vertices;
            for (const Vec2 vertex : polygon.vertices)
              vertices << pointToJson(vertex);
            return QJsonObject{{"type", "polygon"}, {"vertices", vertices}};
          }},
      shape);
}

}  // namespace

Vec2 readPoint(const JsonNode& node, double largest) {
  const QJsonArray pair = node.json().toArray();
  if (pair.size() > 2)
    node.fail(BodyText::tr(
                  "Two numbers are needed here, not %1. A decimal comma needs quotation marks: [\"0,5\", 2].")
                  .arg(pair.size()));
  if (pair.size() < 2)
    node.fail(BodyText::tr("Two numbers are needed here, as in [3, 2]."));
  const std::vector<JsonNode> items = node.items();
  return {numberAt(items[0], {-largest, largest}), numberAt(items[1], {-largest, largest})};
}

QJsonValue pointToJson(Vec2 point) {
  return QJsonArray{point.x + 0.0, point.y + 0.0};
}  // adding 0 clears a -0

bool isWithinReach(const Scene& scene) {
  const auto allFit = [](std::initializer_list<double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return anyCoordinate.contains(number); });
  };
  const auto bodyFits = [&](const Body& body) {
    return allFit({body.position.x, body.position.y, body.velocity.x, body.velocity.y, toDegrees(body.angle),
                   toDegrees(body.spin)});
  };
  const auto jointFits = [&](const Joint& joint) {
    return allFit({joint.onFirst.x, joint.onFirst.y, joint.onSecond.x, joint.onSecond.y, joint.length});
  };
  return std::ranges::all_of(scene.bodies, bodyFits) && std::ranges::all_of(scene.joints, jointFits);
}

std::optional<QString> shapeProblem(const Shape& shape) {
  if (const auto* polygon = std::get_if<Polygon>(&shape))
    return polygonProblem(*polygon);
  const QString smallest = withUnit(significant(limits::smallestSize), "m");
  if (const auto* box = std::get_if<Box>(&shape)) {
    if (std::min(box->size.x, box->size.y) < limits::smallestSize)
      return BodyText::tr("The box has no area: both numbers of its size must be positive (at least %1).")
          .arg(smallest);
  } else if (outlineOf(shape).radius < limits::smallestSize) {
    return BodyText::tr("The shape has no area: its radius must be positive (at least %1).").arg(smallest);
  }
  return std::nullopt;
}

Body readBody(const JsonNode& node) {
  Body body;
  body.shape = readShape(node);
  if (const auto problem = shapeProblem(body.shape))
    node.fail(*problem);
  for (const auto& [key, value] : node.members()) {
    if (key == "name")
      body.name = value.text().toStdString();
    else if (key == "position")
      body.position = readPoint(value);
    else if (key == "angle")
      body.angle = toRadians(numberAt(value, anyCoordinate, "°"));
    else if (key == "velocity")
      body.velocity = readPoint(value);
    else if (key == "spin")
      body.spin = toRadians(numberAt(value, anyCoordinate, "°/s"));
    else if (key == "static")
      body.isStatic = value.read(readSwitch);
    else if (key == "mass")
      body.mass = numberAt(value, limits::mass, "kg");
    else if (key == "restitution")
      body.restitution = numberAt(value, {0, 1});
    else if (key == "friction")
      body.friction = numberAt(value, limits::friction);
    else if (key == "layer")
      body.layer = value.read([](const QJsonValue& json) { return readWholeNumber(json, limits::layer); });
  }
  return body;
}

QJsonObject bodyToJson(const Body& body) {
  const Body plain;
  QJsonObject json = shapeToJson(body.shape);
  const auto addIf = [&](bool departs, const char* key, const QJsonValue& value) {
    if (departs)
      json[key] = value;
  };
  json["position"] = pointToJson(body.position);
  addIf(!body.name.empty(), "name", QString::fromStdString(body.name));
  addIf(body.angle != plain.angle, "angle", shortestDegrees(body.angle));
  addIf(body.velocity != plain.velocity, "velocity", pointToJson(body.velocity));
  addIf(body.spin != plain.spin, "spin", shortestDegrees(body.spin));
  addIf(body.isStatic, "static", true);
  addIf(body.mass.has_value(), "mass", body.mass.value_or(0));
  addIf(body.restitution != plain.restitution, "restitution", body.restitution);
  addIf(body.friction != plain.friction, "friction", body.friction);
  addIf(body.layer != plain.layer, "layer", body.layer);
  return json;
}

}  // namespace rebond
