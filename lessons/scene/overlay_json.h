#pragma once

#include <QJsonObject>

#include "lessons/scene/json_node.h"
#include "lessons/scene/lab_spec.h"
#include "lessons/scene/overlay.h"

namespace rebond {

// The readers throw InputError.
/// Empty if there is no node.
QString readSeriesName(const std::optional<JsonNode>& node);
std::vector<Overlay> readOverlays(const JsonNode& node, const LabSpec& lab);
QJsonObject overlayToJson(const Overlay& overlay);

/// By view.
std::map<QString, FixedRanges> readRanges(const JsonNode& node, const LabSpec& lab);
QJsonObject rangesToJson(const std::map<QString, FixedRanges>& ranges);

}  // namespace rebond
