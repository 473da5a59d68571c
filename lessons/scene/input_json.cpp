#include "lessons/scene/input_json.h"

#include <QJsonArray>

#include "lessons/scene/body_json.h"
#include "lessons/scene/play_json.h"
#include "lessons/text/limits.h"
#include "model/scene/inputs.h"

namespace rebond {
namespace {

Parameters readParameters(const JsonNode& node, const LabSpec& lab) {
  Parameters parameters;
  for (const auto& member : node.members()) {
    member.second.read([&](const QJsonValue& json) {
      const ParameterSpec& spec = lab.parameter(member.first);
      parameters[spec.id] = readValue(spec, json);
    });
  }
  return parameters;
}

Splice readSplice(const JsonNode& node, const LabSpec& lab, std::size_t count) {
  node.allowOnly({"at", "remove", "bodies"});
  const auto upTo = [&](const char* key, std::size_t most) -> std::size_t {
    return node.require(key).read(
        [&](const QJsonValue& json) { return readWholeNumber(json, {0, static_cast<double>(most)}); });
  };
  const std::size_t at = upTo("at", count);
  Splice splice{at, upTo("remove", count - at), readBodies(node.require("bodies"), lab)};
  if (std::cmp_less(count - splice.removed + splice.bodies.size(), lab.fewestBodies))
    node.fail(SceneText::tr("This lab needs at least %1 bodies.").arg(lab.fewestBodies));
  if (std::cmp_greater(count - splice.removed + splice.bodies.size(), lab.mostBodies))
    node.fail(SceneText::tr("This lab takes at most %L1 bodies.").arg(lab.mostBodies));
  return splice;
}

Move readMove(const JsonNode& node, const std::vector<Body>& bodies) {
  node.allowOnly({"body", "position", "angle", "vertex", "to"});
  const auto indexBelow = [&](const char* key, std::size_t count) -> std::size_t {
    return node.require(key).read(
        [&](const QJsonValue& json) { return readWholeNumber(json, {0, static_cast<double>(count) - 1}); });
  };
  Move move{indexBelow("body", bodies.size())};
  if (const auto position = node.find("position"))
    move.position = readPoint(*position);
  if (const auto angle = node.find("angle"))
    move.angle = toRadians(angle->read([](const QJsonValue& json) {
      return readNumber(json, {-limits::coordinate, limits::coordinate}, "°");
    }));
  if (node.find("vertex") || node.find("to")) {
    const auto* polygon = std::get_if<Polygon>(&bodies[move.body].shape);
    if (!polygon)
      node.fail(SceneText::tr("Only a polygon has vertices to move."));
    move.vertex = {indexBelow("vertex", polygon->vertices.size()), readPoint(node.require("to"))};
    if (const auto problem = shapeProblem(move.appliedTo(bodies[move.body]).shape))
      node.fail(*problem);
  }
  return move;
}

QJsonObject moveToJson(const Move& move) {
  QJsonObject json{{"body", static_cast<int>(move.body)}};
  if (move.position)
    json["position"] = pointToJson(*move.position);
  if (move.angle)
    json["angle"] = shortestDegrees(*move.angle);
  if (move.vertex) {
    json["vertex"] = static_cast<int>(move.vertex->first);
    json["to"] = pointToJson(move.vertex->second);
  }
  return json;
}

/// What an input changes, but for its tick.
void readChanges(const JsonNode& item, const LabSpec& lab, const std::vector<Body>& standing, Input& input) {
  const std::size_t bodyCount = standing.size();
  if (const auto parameters = item.find("parameters"))
    input.parameters = readParameters(*parameters, lab);
  for (const std::string& id : lab.timeless.value_or(Choices{})) {
    if (input.parameters.contains(id))
      item.fail(SceneText::tr("%1 cannot change during a run.").arg(quoted(id.c_str())));
  }
  if (const auto bodies = item.find("bodies"))
    input.bodies = readBodies(*bodies, lab);
  if (const auto edit = item.find("edit"); edit && input.bodies)
    edit->fail(SceneText::tr("Give either bodies or an edit, not both."));
  else if (edit)
    input.splice = readSplice(*edit, lab, bodyCount);
  if (const auto move = item.find("move"); move && (input.bodies || input.splice))
    move->fail(SceneText::tr("A move goes with neither bodies nor an edit."));
  else if (move)
    input.move = readMove(*move, standing);
  if (const auto joints = item.find("joints"))
    input.joints = readJoints(*joints, lab, nullptr);
  const Splice splice = spliceOf(input, bodyCount).value_or(Splice{});
  input.hand = readHand(item, lab, bodyCount - splice.removed + splice.bodies.size());
}

QJsonArray listToJson(const auto& items, const auto& toJson) {
  QJsonArray list;
  for (const auto& item : items)
    list << toJson(item);
  return list;
}

}  // namespace

std::vector<Body> readBodies(const JsonNode& node, const LabSpec& lab) {
  const qsizetype count = node.json().toArray().size();
  if (count > limits::bodies)
    node.fail(SceneText::tr("A scene has at most %L1 bodies.").arg(limits::bodies));
  if (count > lab.mostBodies)
    node.fail(lab.mostBodies == 0 ? SceneText::tr("This lab takes no bodies.")
                                  : SceneText::tr("This lab takes at most %L1 bodies.").arg(lab.mostBodies));
  std::vector<Body> bodies;
  for (const JsonNode& item : node.items())
    bodies.push_back(readBody(item));
  if (count < lab.fewestBodies)
    node.fail(SceneText::tr("This lab needs at least %1 bodies.").arg(lab.fewestBodies));
  return bodies;
}

Inputs readInputs(const JsonNode& node, const LabSpec& lab, Scene standing) {
  if (!lab.timeless)
    node.fail(SceneText::tr("This lab takes no inputs."));
  Inputs inputs;
  for (const JsonNode& item : node.items()) {
    item.allowOnly({"tick", "parameters", "bodies", "edit", "move", "joints", "keys", "pull"});
    Input input{item.require("tick").read(
        [](const QJsonValue& json) { return readWholeNumber(json, {1, limits::runTicks}); })};
    if (!inputs.empty() && input.tick <= inputs.back().tick)
      item.fail(SceneText::tr("List the inputs by rising tick, with one for each tick at most."));
    readChanges(item, lab, standing.bodies, input);
    standing = applied(std::move(standing), input);
    if (input != Input{.tick = input.tick, .hand = input.hand})
      item.read([&](const QJsonValue&) { lab.checkScene(standing); });
    inputs.push_back(std::move(input));
  }
  return inputs;
}

QJsonObject inputToJson(const Input& input, const LabSpec& lab) {
  QJsonObject json = input.hand ? handToJson(*input.hand, lab) : QJsonObject();
  json["tick"] = static_cast<qint64>(input.tick);
  QJsonObject parameters;
  for (const auto& [id, value] : input.parameters)
    parameters[id.c_str()] = valueToJson(lab.parameter(id.c_str()), value);
  if (!parameters.isEmpty())
    json["parameters"] = parameters;
  if (input.bodies)
    json["bodies"] = listToJson(*input.bodies, bodyToJson);
  if (const auto& splice = input.splice)
    json["edit"] = QJsonObject{{"at", static_cast<int>(splice->at)},
                               {"remove", static_cast<int>(splice->removed)},
                               {"bodies", listToJson(splice->bodies, bodyToJson)}};
  if (input.move)
    json["move"] = moveToJson(*input.move);
  if (input.joints)
    json["joints"] = listToJson(*input.joints, jointToJson);
  return json;
}

}  // namespace rebond
