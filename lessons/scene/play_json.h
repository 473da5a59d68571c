#pragma once

#include <QJsonObject>

#include "lessons/scene/json_node.h"
#include "lessons/scene/lab_spec.h"

// Joints, held keys and pulls in scene files. Readers throw InputError.

namespace rebond {

/// A rod with no length takes the one that it has among `bodies`. Null if they have moved since they were
/// set.
Joints readJoints(const JsonNode& node, const LabSpec& lab, const std::vector<Body>* bodies);
QJsonObject jointToJson(const Joint& joint);
/// Each name must be that of one body.
void checkJoints(const Scene& scene);

/// From the keys `keys` and `pull` of an object, if it has either.
std::optional<Hand> readHand(const JsonNode& node, const LabSpec& lab, std::size_t bodies);
QJsonObject handToJson(const Hand& hand, const LabSpec& lab);

}  // namespace rebond
