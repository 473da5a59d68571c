#pragma once

#include <vector>

#include <QCoreApplication>
#include <QJsonObject>

#include "lessons/scene/json_node.h"
#include "lessons/scene/lab_spec.h"

namespace rebond {

struct DrawText {
  Q_DECLARE_TR_FUNCTIONS(DrawText)
};

/// A value of an exercise, drawn anew for each variant or worked out from others.
struct DrawnValue {
  QString name;
  QString values;     ///< `8 to 20 by 0.5`, `0.1; 0.2; 0.5`, or one formula.
  QString sets = {};  ///< A parameter, or something of a body such as `B.x`. It may be empty.
  bool operator==(const DrawnValue&) const = default;
};

/// What makes a scene an exercise.
struct Draw {
  std::vector<DrawnValue> values = {};
  QString condition = {};  ///< A formula that every variant meets.
  bool operator==(const Draw&) const = default;

  bool isEmpty() const { return values.empty(); }
};

/// The formulas in a DrawnValue's text.
struct Urn {
  QStringList formulas;  ///< The values to choose from, or else the first, the last and the step.
  bool isRange = false;

  bool isRandom() const { return formulas.size() > 1; }
};
Urn urnOf(const QString& values);

/// All that a value can set in this scene, each with words for it.
std::vector<std::pair<QString, QString>> targetsIn(const Scene& scene, const LabSpec& lab);

// These throw InputError.

/// `numbers` go with `values`, and are in the units that people see.
Scene withDrawn(Scene scene, const LabSpec& lab, std::span<const DrawnValue> values,
                std::span<const double> numbers);
/// With its name as formulas know it. `earlier` are those above it.
DrawnValue checked(DrawnValue value, std::span<const DrawnValue> earlier, const Scene& scene,
                   const LabSpec& lab);
Draw readDraw(const JsonNode& root, const Scene& scene, const LabSpec& lab);
QJsonObject drawnValueToJson(const DrawnValue& value);

}  // namespace rebond
