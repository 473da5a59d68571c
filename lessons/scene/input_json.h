#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include "lessons/scene/json_node.h"
#include "lessons/scene/lab_spec.h"

namespace rebond {

struct SceneText {
  Q_DECLARE_TR_FUNCTIONS(SceneText)
};

// The readers throw InputError.
std::vector<Body> readBodies(const JsonNode& node, const LabSpec& lab);
/// `standing` is the scene at its start.
Inputs readInputs(const JsonNode& node, const LabSpec& lab, Scene standing);
QJsonObject inputToJson(const Input& input, const LabSpec& lab);

}  // namespace rebond
