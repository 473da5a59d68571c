#include "lessons/scene/play_json.h"

#include <QCoreApplication>
#include <QJsonArray>

#include "lessons/scene/body_json.h"

namespace rebond {
namespace {

struct PlayText {
  Q_DECLARE_TR_FUNCTIONS(PlayText)
};

constexpr std::array keyNames{std::pair{"left", &Keys::left}, std::pair{"right", &Keys::right},
                              std::pair{"jump", &Keys::jump}};

Joint readJoint(const JsonNode& node, const std::vector<Body>* bodies) {
  const JsonNode typeNode = node.require("type");
  const QString type = typeNode.text().trimmed().toLower();
  if (type != "distance" && type != "pin")
    typeNode.fail(PlayText::tr("Unknown type %1.").arg(quoted(type)) + ' ' +
                  suggestion(type, {"distance", "pin"}));
  node.allowOnly(QStringList{"type", "bodies", "anchors"} +
                 (type == "pin" ? QStringList() : QStringList{"length"}));
  const std::vector<JsonNode> names = node.require("bodies").items();
  if (names.empty() || names.size() > 2 || names.front().text().isEmpty() ||
      (names.size() == 2 && names[0].text() == names[1].text()))
    node.require("bodies").fail(PlayText::tr("Name two different bodies, or one to join it to the world."));
  const std::vector<JsonNode> anchors = node.require("anchors").items();
  if (anchors.size() != 2)
    node.require("anchors").fail(PlayText::tr("Two points are needed here, as in [[0, 0], [0, 3]]."));
  Joint joint{type == "pin" ? Joint::Kind::Pin : Joint::Kind::Distance, names[0].text().toStdString(),
              names.size() == 2 ? names[1].text().toStdString() : "", readPoint(anchors[0]),
              readPoint(anchors[1])};
  if (joint.kind == Joint::Kind::Pin)
    return joint;
  if (node.find("length") || !bodies) {
    joint.length = node.require("length").read(
        [](const QJsonValue& json) { return readNumber(json, {limits::smallestSize, limits::coordinate}); });
    return joint;
  }
  const auto placeOf = [&](const std::string& name, Vec2 anchor) {
    const auto body = std::ranges::find(*bodies, name, &Body::name);
    return name.empty() || body == bodies->end() ? anchor : body->placement().toWorld(anchor);
  };
  joint.length = std::max(limits::smallestSize, length(placeOf(joint.first, joint.onFirst) -
                                                       placeOf(joint.second, joint.onSecond)));
  return joint;
}

Keys readHeldKeys(const JsonNode& node) {
  Keys keys;
  for (const JsonNode& item : node.items()) {
    const QString name = item.text().trimmed().toLower();
    const auto* const known =
        std::ranges::find_if(keyNames, [&](const auto& key) { return name == key.first; });
    if (known == keyNames.end())
      item.fail(PlayText::tr("Unknown key of the keyboard %1.").arg(quoted(name)) + ' ' +
                suggestion(name, {"left", "right", "jump"}));
    keys.*known->second = true;
  }
  return keys;
}

}  // namespace

Joints readJoints(const JsonNode& node, const LabSpec& lab, const std::vector<Body>* bodies) {
  if (lab.play != Play::Pulling)
    node.fail(PlayText::tr("This lab takes no joints."));
  if (node.json().toArray().size() > limits::joints)
    node.fail(PlayText::tr("A scene has at most %L1 joints.").arg(limits::joints));
  Joints joints;
  for (const JsonNode& item : node.items())
    joints.push_back(readJoint(item, bodies));
  return joints;
}

QJsonObject jointToJson(const Joint& joint) {
  QJsonArray names{QString::fromStdString(joint.first)};
  if (!joint.second.empty())
    names << QString::fromStdString(joint.second);
  QJsonObject json{{"type", joint.kind == Joint::Kind::Pin ? "pin" : "distance"},
                   {"bodies", names},
                   {"anchors", QJsonArray{pointToJson(joint.onFirst), pointToJson(joint.onSecond)}}};
  if (joint.kind == Joint::Kind::Distance)
    json["length"] = joint.length;
  return json;
}

void checkJoints(const Scene& scene) {
  if (scene.joints.empty())
    return;
  std::map<std::string_view, int> counts;
  for (const Body& body : scene.bodies)
    ++counts[body.name];
  for (const Joint& joint : scene.joints) {
    for (const std::string& name : {joint.first, joint.second}) {
      if (const auto found = counts.find(name); !name.empty() && (found == counts.end() || found->second > 1))
        throw InputError((found == counts.end()
                              ? PlayText::tr("A joint names the body %1, and no body has that name.")
                              : PlayText::tr("A joint names the body %1, and several bodies have that name."))
                             .arg(quoted(QString::fromStdString(name))));
    }
  }
}

std::optional<Hand> readHand(const JsonNode& node, const LabSpec& lab, std::size_t bodies) {
  const auto keys = node.find("keys");
  const auto pull = node.find("pull");
  if (keys && lab.play != Play::Keys)
    keys->fail(PlayText::tr("This lab is not played with keys."));
  if (pull && lab.play != Play::Pulling)
    pull->fail(PlayText::tr("This lab has no body to pull."));
  if (keys)
    return Hand{readHeldKeys(*keys)};
  if (!pull || pull->json().isNull())
    return pull ? std::optional(Hand{}) : std::nullopt;
  pull->allowOnly({"body", "grip", "to"});
  const int body = pull->require("body").read(
      [&](const QJsonValue& json) { return readWholeNumber(json, {0, static_cast<double>(bodies) - 1}); });
  return Hand{{},
              MouseJoint{static_cast<std::size_t>(body), readPoint(pull->require("grip")),
                         readPoint(pull->require("to"))}};
}

QJsonObject handToJson(const Hand& hand, const LabSpec& lab) {
  if (lab.play == Play::Pulling) {
    return {{"pull", hand.tug ? QJsonValue(QJsonObject{{"body", static_cast<int>(hand.tug->body)},
                                                       {"grip", pointToJson(hand.tug->grip)},
                                                       {"to", pointToJson(hand.tug->to)}})
                              : QJsonValue()}};
  }
  QJsonArray held;
  for (const auto& [name, key] : keyNames) {
    if (hand.keys.*key)
      held << name;
  }
  return {{"keys", held}};
}

}  // namespace rebond
