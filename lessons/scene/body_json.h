#pragma once

#include <QJsonObject>

#include "lessons/scene/json_node.h"
#include "lessons/text/limits.h"
#include "model/scene/scene.h"

namespace rebond {

Body readBody(const JsonNode& node);
QJsonObject bodyToJson(const Body& body);

Vec2 readPoint(const JsonNode& node, double largest = limits::coordinate);
QJsonValue pointToJson(Vec2 point);

/// Why a scene file may not hold this shape, if there is a reason.
std::optional<QString> shapeProblem(const Shape& shape);
/// Whether a scene file can hold the bodies' places and speeds, and the joints. A run can carry them further.
bool isWithinReach(const Scene& scene);

}  // namespace rebond
