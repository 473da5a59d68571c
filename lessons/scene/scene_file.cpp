#include "lessons/scene/scene_file.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include "lessons/scene/body_json.h"
#include "lessons/scene/overlay_json.h"
#include "lessons/scene/picture_json.h"
#include "lessons/scene/play_json.h"
#include "lessons/text/files.h"
#include "lessons/text/formula_syntax.h"
#include "lessons/text/limits.h"
#include "model/scene/inputs.h"

namespace rebond {
namespace {

struct SceneText {
  Q_DECLARE_TR_FUNCTIONS(SceneText)
};

void checkVersion(const JsonNode& root) {
  const auto node = root.find("rebond");
  if (!node)
    root.fail(
        SceneText::tr("This is not a Rebond scene: it must hold \"rebond\": %1.").arg(sceneFormatVersion));
  const int version = node->read([](const QJsonValue& json) { return readWholeNumber(json, {1, 1e9}); });
  if (version > sceneFormatVersion)
    node->fail(
        SceneText::tr(
            "The scene has format version %1, newer than version %2 that this Rebond reads. Update Rebond.")
            .arg(version)
            .arg(sceneFormatVersion));
}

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

Parameters readParameters(const JsonNode& node, const LabSpec& lab) {
  Parameters parameters;
  for (const auto& member : node.members()) {
    member.second.read([&](const QJsonValue& json) {
      const ParameterSpec& spec = lab.parameter(member.first);
      try {
        parameters[spec.id] = readValue(spec, json);
      } catch (const AmbiguousComma&) {
        if (!std::holds_alternative<FormulaKind>(spec.kind))
          throw;
        parameters[spec.id] = json.toString().trimmed().toStdString();  // a fault only if the scene uses it
      }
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

QJsonArray listToJson(const auto& items, const auto& toJson) {
  QJsonArray list;
  for (const auto& item : items)
    list << toJson(item);
  return list;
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

int readCount(const std::optional<JsonNode>& node) {
  if (!node)
    return 0;
  if (node->json().toString().compare("last", Qt::CaseInsensitive) == 0)
    return Moment::last;
  return node->read([](const QJsonValue& json) { return readWholeNumber(json, {0, limits::runTicks}); });
}

Moment readMoment(const JsonNode& node) {
  node.allowOnly({"tick", "step"});
  return {readCount(node.find("tick")), readCount(node.find("step"))};
}

QJsonObject momentToJson(Moment moment) {
  const auto count = [](qint64 value) {
    return value >= Moment::last ? QJsonValue("last") : QJsonValue(value);
  };
  return {{"tick", count(moment.tick)}, {"step", count(moment.traceStep)}};
}

Framing readCamera(const JsonNode& node) {
  node.allowOnly({"centre", "size"});
  constexpr double farthest = 1e40;  // whatever the wheel can reach must be saved and read back
  const Framing framing{readPoint(node.require("centre"), farthest),
                        readPoint(node.require("size"), farthest)};
  if (std::min(framing.size.x, framing.size.y) <= 0)
    node.fail(SceneText::tr("Both numbers of the size must be positive."));
  return framing;
}

QByteArray compact(const QJsonValue& value) {
  return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QByteArray block(char open, const QByteArrayList& lines, char close) {
  return open + (lines.isEmpty() ? QByteArray() : "\n    " + lines.join(",\n    ") + "\n  ") + close;
}

}  // namespace

SavedScene parseScene(const QString& text, const QString& file, std::span<const LabSpec> labs,
                      FormulaFaults faults) {
  const JsonNode root = JsonNode::parse(text, file);
  checkVersion(root);
  root.allowOnly({"rebond", "lab", "bodies", "parameters", "moment", "until", "camera", "goal", "controls",
                  "inputs", "picture", "joints", "keys", "pull", "overlays", "ranges"});
  const JsonNode labNode = root.require("lab");
  const QString labId = labNode.text();
  const LabSpec& lab = *labNode.read([&](const QJsonValue&) { return &findLab(labs, labId); });

  SavedScene saved{lab.blankScene()};
  if (const auto bodies = root.find("bodies")) {
    saved.scene.bodies = readBodies(*bodies, lab);
    saved.scene.joints.clear();
  }
  root.refuseRepeatedKeys();
  if (const auto parameters = root.find("parameters")) {
    saved.scene = applied(std::move(saved.scene), {0, readParameters(*parameters, lab)});
    if (const auto fault = lab.formulaFault(saved.scene); fault && faults == FormulaFaults::Refuse)
      parameters->require(fault->file()).fail(fault->cause());
  }
  if (const auto joints = root.find("joints")) {
    saved.scene.joints = readJoints(*joints, lab, &saved.scene.bodies);
    joints->read([&](const QJsonValue&) { checkJoints(saved.scene); });
  }
  saved.scene.hand = readHand(root, lab, saved.scene.bodies.size()).value_or(Hand{});
  root.find("parameters").value_or(root).read([&](const QJsonValue&) { lab.checkScene(saved.scene); });
  if (const auto picture = root.find("picture"))
    saved.scene.picture = readPicture(*picture);
  if (const auto inputs = root.find("inputs"))
    saved.scene.inputs = readInputs(*inputs, lab, saved.scene);
  if (const auto moment = root.find("moment"))
    saved.moment = readMoment(*moment);
  if (const auto until = root.find("until"))
    saved.until = readMoment(*until);
  if (const auto camera = root.find("camera"))
    saved.camera = readCamera(*camera);
  if (const auto overlays = root.find("overlays"))
    saved.overlays = readOverlays(*overlays, lab);
  if (const auto ranges = root.find("ranges"))
    saved.ranges = readRanges(*ranges, lab);
  if (const auto goal = root.find("goal"))
    saved.goal = goal->text().trimmed();
  if (const auto controls = root.find("controls")) {
    for (const JsonNode& item : controls->items())
      saved.controls.push_back(
          item.read([&](const QJsonValue& json) { return lab.parameter(json.toString()).id; }));
  }
  return saved;
}

SavedScene readSceneFile(const QString& path, std::span<const LabSpec> labs, FormulaFaults faults) {
  return parseScene(readTextFile(path), path, labs, faults);
}

QByteArray readableSceneFile(const SavedScene& saved, const LabSpec& lab, FormulaFaults faults) {
  try {
    QByteArray json = sceneToJson(saved, lab);
    parseScene(decodeText(json, {}), {}, {&lab, 1}, faults);
    return json;
  } catch (const InputError& error) {
    throw InputError(SceneText::tr("The scene is not saved, since it could not be opened again.") + ' ' +
                     error.cause());
  }
}

// Laid out by hand, one body or parameter a line: Qt would sort the keys and give each number a line.
QByteArray sceneToJson(const SavedScene& saved, const LabSpec& lab) {
  QByteArrayList bodies;
  for (const Body& body : saved.scene.bodies)
    bodies << compact(bodyToJson(body));
  QByteArrayList parameters;
  for (const ParameterSpec& spec : lab.parameters)
    parameters << compact(spec.id.c_str()) + ": " +
                      compact(valueToJson(spec, saved.scene.parameters.at(spec.id)));

  QByteArrayList entries{"\"rebond\": " + compact(sceneFormatVersion), "\"lab\": " + compact(lab.id.c_str()),
                         "\"bodies\": " + block('[', bodies, ']'),
                         "\"parameters\": " + block('{', parameters, '}')};
  QByteArrayList joints;
  for (const Joint& joint : saved.scene.joints)
    joints << compact(jointToJson(joint));
  if (!joints.isEmpty())
    entries << "\"joints\": " + block('[', joints, ']');
  if (saved.scene.hand != Hand{})
    entries << compact(handToJson(saved.scene.hand, lab)).mid(1).chopped(1);
  if (saved.scene.picture.width > 0)
    entries << "\"picture\": " + compact(pictureToJson(saved.scene.picture));
  QByteArrayList inputs;
  for (const Input& input : saved.scene.inputs)
    inputs << compact(inputToJson(input, lab));
  if (!inputs.isEmpty())
    entries << "\"inputs\": " + block('[', inputs, ']');
  if (saved.moment)
    entries << "\"moment\": " + compact(momentToJson(*saved.moment));
  if (saved.until)
    entries << "\"until\": " + compact(momentToJson(*saved.until));
  if (saved.camera)
    entries << "\"camera\": " + compact(QJsonObject{{"centre", pointToJson(saved.camera->centre)},
                                                    {"size", pointToJson(saved.camera->size)}});
  if (!saved.ranges.empty())
    entries << "\"ranges\": " + compact(rangesToJson(saved.ranges));
  QByteArrayList overlays;
  for (const Overlay& overlay : saved.overlays)
    overlays << compact(overlayToJson(overlay));
  if (!overlays.isEmpty())
    entries << "\"overlays\": " + block('[', overlays, ']');
  if (!saved.goal.isEmpty())
    entries << "\"goal\": " + compact(saved.goal);
  QJsonArray controls;
  for (const std::string& id : saved.controls)
    controls << id.c_str();
  if (!controls.isEmpty())
    entries << "\"controls\": " + compact(controls);
  return "{\n  " + entries.join(",\n  ") + "\n}\n";
}

}  // namespace rebond
