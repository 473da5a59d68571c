#include "lessons/scene/draw.h"

#include <set>

#include <QJsonDocument>
#include <QRegularExpression>

#include "lessons/scene/body_json.h"
#include "lessons/scene/settings.h"
#include "lessons/text/formula_syntax.h"
#include "model/core/overloaded.h"

namespace rebond {
namespace {

constexpr std::size_t mostDrawnValues = 200;

/// The numbers of a body that can be drawn, by name. They point into it. An angle is in radians there.
std::vector<std::pair<QString, double*>> drawableFieldsOf(Body& body) {
  std::vector<std::pair<QString, double*>> fields{
      {"x", &body.position.x},     {"y", &body.position.y},  {"angle", &body.angle},
      {"vx", &body.velocity.x},    {"vy", &body.velocity.y}, {"restitution", &body.restitution},
      {"friction", &body.friction}};
  if (body.mass)
    fields.emplace_back("mass", &*body.mass);
  std::visit(
      Overloaded{
          [&](Box& box) { fields.insert(fields.end(), {{"width", &box.size.x}, {"height", &box.size.y}}); },
          [&](Polygon& polygon) {
            for (std::size_t i = 0; i < polygon.vertices.size(); ++i)
              fields.insert(fields.end(), {{QString("x%1").arg(i + 1), &polygon.vertices[i].x},
                                           {QString("y%1").arg(i + 1), &polygon.vertices[i].y}});
          },
          [&](auto& round) { fields.emplace_back("radius", &round.radius); }},
      body.shape);
  return fields;
}

/// By its name, or else by its place from 1.
Body& drawnBodyIn(Scene& scene, const QString& name) {
  QStringList names;
  for (Body& body : scene.bodies) {
    names << QString::fromStdString(body.name);
    if (names.last().compare(name, Qt::CaseInsensitive) == 0)
      return body;
  }
  if (const int place = name.toInt(); place >= 1 && place <= names.size())
    return scene.bodies[place - 1];
  throw InputError(DrawText::tr("The scene has no body %1.").arg(quoted(name)) + ' ' +
                   suggestion(name, names));
}

double& drawnFieldIn(Scene& scene, const QString& target) {
  const QString wanted = target.section('.', -1).trimmed().toLower();
  Body& body = drawnBodyIn(scene, target.section('.', 0, -2).trimmed());
  if (wanted == "mass")
    body.mass = body.mass.value_or(1);
  QStringList names;
  for (const auto& [name, field] : drawableFieldsOf(body)) {
    if (name == wanted)
      return *field;
    names << name;
  }
  throw InputError(DrawText::tr("This body has no %1.").arg(quoted(wanted)) + ' ' +
                   suggestion(wanted, names));
}

/// The reader of scene files knows what a body may be.
void checkDrawnBody(const Body& body) {
  try {
    readBody(JsonNode::parse(QJsonDocument(bodyToJson(body)).toJson(), {}));
  } catch (const InputError& error) {
    throw InputError(error.cause(), QString::fromStdString(body.name));
  }
}

}  // namespace

Urn urnOf(const QString& values) {
  static const QRegularExpression range(
      R"(^\s*(?:(?:from|de)\s+)?(.+?)(?:\s+(?:to|à)\s+|\s*(?:\.{2,3}|…)\s*)(.+?)(?:\s+(?:by|step|par pas de|par|pas)\s+(.+))?$)",
      QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
  if (const QRegularExpressionMatch match = range.match(values); match.hasMatch())
    return {{match.captured(1), match.captured(2), match.hasCaptured(3) ? match.captured(3) : "1"}, true};
  QStringList items{QString()};
  int depth = 0;
  for (const QChar sign : values) {
    depth += static_cast<int>(sign == '(') - static_cast<int>(sign == ')');
    if (sign == ';' && depth == 0)
      items << QString();
    else
      items.last() += sign;
  }
  if (items.size() > 1 && items.last().trimmed().isEmpty())
    items.removeLast();
  return {items};
}

auto targetsIn(const Scene& scene, const LabSpec& lab) -> std::vector<std::pair<QString, QString>> {
  constexpr std::size_t mostListedBodies = 6;
  std::vector<std::pair<QString, QString>> targets;
  for (const ParameterSpec& spec : lab.settableIn(scene)) {
    if (std::holds_alternative<NumberKind>(spec.kind) && spec.matters(scene))
      targets.emplace_back(QString::fromStdString(spec.id), spec.label);
  }
  for (std::size_t i = 0; lab.showsBodies(scene) && i < std::min(scene.bodies.size(), mostListedBodies);
       ++i) {
    Body body = scene.bodies[i];
    const QString owner = body.name.empty() ? QString::number(i + 1) : QString::fromStdString(body.name);
    for (const auto& [name, field] : drawableFieldsOf(body))
      targets.emplace_back(owner + '.' + name, QString());
  }
  return targets;
}

Scene withDrawn(Scene scene, const LabSpec& lab, std::span<const DrawnValue> values,
                std::span<const double> numbers) {
  std::vector<Setting> settings;
  std::set<const Body*> changed;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const QString& target = values[i].sets;
    if (target.contains('.')) {
      drawnFieldIn(scene, target) =
          target.endsWith("angle", Qt::CaseInsensitive) ? toRadians(numbers[i]) : numbers[i];
      changed.insert(&drawnBodyIn(scene, target.section('.', 0, -2).trimmed()));
    } else if (!target.isEmpty()) {
      settings.push_back({target, numbers[i]});
    }
  }
  for (const Body* body : changed)
    checkDrawnBody(*body);
  scene = withSettings(std::move(scene), lab, settings);
  lab.checkScene(scene);
  return scene;
}

DrawnValue checked(DrawnValue value, std::span<const DrawnValue> earlier, const Scene& scene,
                   const LabSpec& lab) {
  value.sets = value.sets.trimmed();
  value.values = value.values.trimmed();
  if (Scene copy = scene; value.sets.contains('.'))
    drawnFieldIn(copy, value.sets);
  else if (!value.sets.isEmpty() && !std::holds_alternative<NumberKind>(lab.settable(scene, value.sets).kind))
    throw InputError(DrawText::tr("%1 is not a number, so it cannot be drawn.").arg(quoted(value.sets)));
  value.name = variableNamed(value.name.trimmed().isEmpty() ? QString(value.sets).replace('.', '_')
                                                            : value.name.trimmed());
  if (value.values.isEmpty())
    throw InputError(DrawText::tr("Give the values of %1, such as “8 to 20 by 0.5” or “1; 2; 5”.")
                         .arg(quoted(value.name)));
  for (const DrawnValue& other : earlier) {
    if (other.name == value.name)
      throw InputError(DrawText::tr("Two values are named %1. Letter case does not tell them apart.")
                           .arg(quoted(value.name)));
    if (!value.sets.isEmpty() && other.sets.compare(value.sets, Qt::CaseInsensitive) == 0)
      throw InputError(DrawText::tr("Two values set %1.").arg(quoted(value.sets)));
  }
  return value;
}

Draw readDraw(const JsonNode& root, const Scene& scene, const LabSpec& lab) {
  Draw draw;
  const std::optional<JsonNode> list = root.find("draw");
  for (const JsonNode& item : list ? list->items() : std::vector<JsonNode>()) {
    item.allowOnly({"name", "values", "sets"});
    if (draw.values.size() == mostDrawnValues)
      item.fail(DrawText::tr("An exercise has at most %1 values.").arg(mostDrawnValues));
    const auto textOf = [&](const char* key) {
      const std::optional<JsonNode> node = item.find(key);
      return node ? node->text() : QString();
    };
    const DrawnValue typed{textOf("name"), textOf("values"), textOf("sets")};
    draw.values.push_back(
        item.read([&](const QJsonValue&) { return checked(typed, draw.values, scene, lab); }));
  }
  if (const std::optional<JsonNode> condition = root.find("condition")) {
    if (draw.isEmpty())
      condition->fail(DrawText::tr("A condition needs values to draw."));
    draw.condition = condition->text().trimmed();
  }
  return draw;
}

QJsonObject drawnValueToJson(const DrawnValue& value) {
  QJsonObject json{{"name", value.name}, {"values", value.values}};
  if (!value.sets.isEmpty())
    json["sets"] = value.sets;
  return json;
}

}  // namespace rebond
