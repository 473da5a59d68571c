#include "lessons/scene/scene_file.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include "lessons/scene/body_json.h"
#include "lessons/scene/data_json.h"
#include "lessons/scene/input_json.h"
#include "lessons/scene/overlay_json.h"
#include "lessons/scene/picture_json.h"
#include "lessons/scene/play_json.h"
#include "lessons/scene/settings.h"
#include "lessons/text/files.h"
#include "lessons/text/limits.h"

namespace rebond {
namespace {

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

Scene withParameters(Scene scene, const JsonNode& node, const LabSpec& lab, FormulaFaults faults) {
  std::vector<Setting> settings;
  for (const auto& [name, member] : node.members())
    settings.push_back({name, member.json()});
  try {
    scene = withSettings(std::move(scene), lab, settings, true);
    if (const auto fault = lab.formulaFault(scene); fault && faults == FormulaFaults::Refuse)
      throw InputError(*fault);
  } catch (const InputError& error) {
    node.find(error.file()).value_or(node).fail(error.cause());
  }
  return scene;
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

/// What a node leaves out stays as it is in `scene`.
Scene readSceneOver(Scene scene, const JsonNode& root, const LabSpec& lab, FormulaFaults faults) {
  const bool isWholeFile = root.find("rebond").has_value();
  if (const auto bodies = root.find("bodies")) {
    scene.bodies = readBodies(*bodies, lab);
    scene.joints.clear();
  }
  if (isWholeFile)
    root.refuseRepeatedKeys();
  if (const auto parameters = root.find("parameters"))
    scene = withParameters(std::move(scene), *parameters, lab, faults);
  if (const auto joints = root.find("joints")) {
    scene.joints = readJoints(*joints, lab, &scene.bodies);
    joints->read([&](const QJsonValue&) { checkJoints(scene); });
  }
  scene.hand = readHand(root, lab, scene.bodies.size())
                   .value_or(isWholeFile || root.find("bodies") ? Hand{} : scene.hand);
  root.find("parameters").value_or(root).read([&](const QJsonValue&) { lab.checkScene(scene); });
  if (const auto picture = root.find("picture"))
    scene.picture = picture->json().isNull() ? Picture{} : readPicture(*picture);
  if (const auto inputs = root.find("inputs"))
    scene.inputs = readInputs(*inputs, lab, scene);
  return scene;
}

std::vector<KeptRun> readKeptRuns(const JsonNode& node, const Scene& base, const LabSpec& lab) {
  if (!lab.hasCharts())
    node.fail(SceneText::tr("This lab has no charts, so it keeps no runs."));
  if (node.json().toArray().size() >= limits::comparedRuns)
    node.fail(SceneText::tr("A figure compares at most %1 runs.").arg(limits::comparedRuns));
  std::vector<KeptRun> kept;
  for (const JsonNode& item : node.items()) {
    item.allowOnly({"name", "bodies", "parameters", "inputs", "picture", "joints", "keys", "pull"});
    Scene start = base;
    start.inputs.clear();
    kept.push_back({readSceneOver(std::move(start), item, lab, FormulaFaults::Refuse),
                    readSeriesName(item.find("name"))});
  }
  return kept;
}

/// Of a whole scene, or of a kept run, which leaves out what it has in common with its `base`.
QByteArrayList entriesOf(const Scene& scene, const Scene* base, const LabSpec& lab) {
  const auto listed = [&](const auto& items, const auto& toJson) {
    QByteArrayList lines;
    for (const auto& item : items)
      lines << compact(toJson(item));
    return base ? '[' + lines.join(", ") + ']' : block('[', lines, ']');
  };
  QByteArrayList parameters;
  for (const ParameterSpec& spec : lab.parameters) {
    if (!spec.derivation && (!base || spec.valueIn(*base) != spec.valueIn(scene)))
      parameters << compact(spec.id.c_str()) + ": " + compact(valueToJson(spec, spec.valueIn(scene)));
  }
  QByteArrayList entries;
  const bool hasBodies =
      !base || scene.bodies != base->bodies || scene.joints != base->joints || scene.hand != base->hand;
  if (hasBodies)
    entries << "\"bodies\": " + listed(scene.bodies, bodyToJson);
  entries << "\"parameters\": " + (base ? '{' + parameters.join(", ") + '}' : block('{', parameters, '}'));
  if (hasBodies && !scene.joints.empty())
    entries << "\"joints\": " + listed(scene.joints, jointToJson);
  if (hasBodies && scene.hand != Hand{})
    entries << compact(handToJson(scene.hand, lab)).mid(1).chopped(1);
  if (base ? scene.picture != base->picture : scene.picture.width > 0)
    entries << "\"picture\": " + (scene.picture.width > 0 ? compact(pictureToJson(scene.picture)) : "null");
  if (!scene.inputs.empty())
    entries << "\"inputs\": " +
                   listed(scene.inputs, [&](const Input& input) { return inputToJson(input, lab); });
  return entries;
}

}  // namespace

SavedScene parseScene(const QString& text, const QString& file, std::span<const LabSpec> labs,
                      FormulaFaults faults) {
  const JsonNode root = JsonNode::parse(text, file);
  checkVersion(root);
  root.allowOnly({"rebond",   "lab",    "bodies",  "parameters", "moment", "until",    "camera",   "goal",
                  "controls", "inputs", "picture", "joints",     "keys",   "pull",     "overlays", "ranges",
                  "kept",     "data",   "code",    "withhold",   "draw",   "condition"});
  const JsonNode labNode = root.require("lab");
  const QString labId = labNode.text();
  const LabSpec& lab = *labNode.read([&](const QJsonValue&) { return &findLab(labs, labId); });

  SavedScene saved{readSceneOver(lab.blankScene(), root, lab, faults)};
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
  if (const auto kept = root.find("kept"))
    saved.kept = readKeptRuns(*kept, saved.scene, lab);
  if (const auto data = root.find("data"))
    saved.data = readMeasurements(*data, lab);
  if (const auto goal = root.find("goal"))
    saved.goal = goal->text().trimmed();
  if (const auto code = root.find("code"))
    saved.showsCode = code->boolean();
  if (const auto withhold = root.find("withhold"))
    saved.withholds = withhold->boolean();
  saved.draw = readDraw(root, saved.scene, lab);
  if (const auto controls = root.find("controls")) {
    for (const JsonNode& item : controls->items())
      saved.controls.push_back(
          item.read([&](const QJsonValue& json) { return lab.settable(saved.scene, json.toString()).id; }));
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
  QByteArrayList entries{"\"rebond\": " + compact(sceneFormatVersion), "\"lab\": " + compact(lab.id.c_str())};
  entries << entriesOf(saved.scene, nullptr, lab);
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
  QByteArrayList kept;
  for (const auto& [scene, name] : saved.kept)
    kept << '{' + (name.isEmpty() ? QByteArray() : "\"name\": " + compact(name) + ", ") +
                entriesOf(scene, &saved.scene, lab).join(", ") + '}';
  if (!kept.isEmpty())
    entries << "\"kept\": " + block('[', kept, ']');
  if (saved.data)
    entries << "\"data\": " + compact(measurementsToJson(*saved.data));
  if (!saved.goal.isEmpty())
    entries << "\"goal\": " + compact(saved.goal);
  QByteArrayList drawn;
  for (const DrawnValue& value : saved.draw.values)
    drawn << compact(drawnValueToJson(value));
  if (!drawn.isEmpty())
    entries << "\"draw\": " + block('[', drawn, ']');
  if (!saved.draw.condition.isEmpty())
    entries << "\"condition\": " + compact(saved.draw.condition);
  if (saved.showsCode)
    entries << "\"code\": true";
  if (!saved.withholds)
    entries << "\"withhold\": false";
  QJsonArray controls;
  for (const std::string& id : saved.controls)
    controls << id.c_str();
  if (!controls.isEmpty())
    entries << "\"controls\": " + compact(controls);
  return "{\n  " + entries.join(",\n  ") + "\n}\n";
}

}  // namespace rebond
