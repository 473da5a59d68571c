#pragma once

#include <QJsonObject>

#include "lessons/scene/json_node.h"
#include "lessons/scene/lab_spec.h"

namespace rebond {

/// Throws InputError.
Measurements readMeasurements(const JsonNode& node, const LabSpec& lab);
QJsonObject measurementsToJson(const Measurements& measurements);

/// By estimate, its value and its uncertainty.
QJsonObject estimatesToJson(const Fit& fit);
/// The place of x, y, z or angle in a calibration's arrays. Throws InputError.
qsizetype coordinateNamed(const QString& name);
/// Throws InputError if the lab takes none.
const Measuring& measuringOf(const LabSpec& lab);

}  // namespace rebond
