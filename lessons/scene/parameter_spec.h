#pragma once

#include <functional>

#include <QJsonValue>
#include <QStringList>

#include "model/scene/scene.h"

namespace rebond {

struct SwitchKind {};

/// Ranges are in the unit that people see: degrees, for an angle that the scene keeps in radians.
struct NumberKind {
  QString unit = {};
  Interval allowed;
  Interval slider;  ///< The telling part of the range. The field takes all of it.
  bool logarithmic = false;
  bool isWhole = false;

  bool isAngle() const { return unit == "°"; }
  double toShown(double stored) const;
  double toStored(double shown) const { return isAngle() ? toRadians(shown) : shown; }
};

struct Option {
  std::string id;
  QString label;
  Parameters suits = {};  ///< Values that the window sets along with this option, so that it shows well.
  std::vector<Body> bodies = {};  ///< For a preset, in place of the default ones.
  Joints joints = {};
  Inputs inputs = {};
};

struct ChoiceKind {
  std::vector<Option> options;
  bool mayBeEmpty = false;  ///< Of a list.
  bool multiple = false;    ///< Set by the type of the key.
};

struct FormulaKind {
  QStringList variables;
  bool mayBeEmpty = false;
  bool takesConstants = false;  ///< The user may name more variables.
};

/// A text such as `w = 2; a = 0.5`, each of whose names becomes a parameter.
struct ConstantsKind {
  QStringList taken;  ///< The names that the lab uses itself.
};

using Condition = std::function<bool(const Scene&)>;
inline bool always(const Scene& /*scene*/) {
  return true;
}
Condition when(SwitchKey key);
/// While a choice is one of these options, or a list holds one of them.
Condition when(ChoiceKey key, Choices options);
Condition when(ListKey key, Choices options);

/// Whether a control is shown first, or under "More".
enum class Rank : std::uint8_t { First, UnderMore };

/// How a number that is not saved itself, such as a launch angle, is read from the scene and written into it.
struct Derivation {
  std::function<double(const Scene&)> read;
  std::function<void(Scene&, double)> write;
  Choices from = {};  ///< The parameters that hold it.
};

/// A parameter of any type. It drives its control, file validation, --set and `rebond list`.
struct ParameterSpec {
  std::string id;
  QString label;
  std::variant<SwitchKind, NumberKind, ChoiceKind, FormulaKind, ConstantsKind> kind;
  Value byDefault;
  Rank rank;
  Condition matters;
  QString symbol = {};  ///< Names it in a legend, if its label is too long for that.
  std::optional<Derivation> derivation = {};

  bool isTyped() const {
    return std::holds_alternative<FormulaKind>(kind) || std::holds_alternative<ConstantsKind>(kind);
  }
  const QString& shortName() const { return symbol.isEmpty() ? label : symbol; }
  Value valueIn(const Scene& scene) const {
    return derivation ? Value(derivation->read(scene)) : scene.parameters.at(id);
  }
  void setIn(Scene& scene, const Value& value) const;
};

/// The one declaration of a parameter.
template <class KeyType, class Kind>
struct Parameter {
  KeyType key;
  QString label;
  Kind kind = {};
  KeyType::Stored byDefault = {};
  Rank rank = Rank::UnderMore;
  Condition matters = always;
  QString symbol = {};
  std::optional<Derivation> derivation = {};

  operator ParameterSpec() const {
    ParameterSpec spec{std::string(key.id), label, kind, byDefault, rank, matters, symbol, derivation};
    if constexpr (std::is_same_v<KeyType, ListKey>)
      std::get<ChoiceKind>(spec.kind).multiple = true;
    return spec;
  }
};
using SwitchParameter = Parameter<SwitchKey, SwitchKind>;
using NumberParameter = Parameter<NumberKey, NumberKind>;
using ChoiceParameter = Parameter<ChoiceKey, ChoiceKind>;
using ListParameter = Parameter<ListKey, ChoiceKind>;
using FormulaParameter = Parameter<FormulaKey, FormulaKind>;
using ConstantsParameter = Parameter<FormulaKey, ConstantsKind>;

/// Degrees in as few digits as give the same radians back.
double shortestDegrees(double radians);

// These take a JSON value or the text that a person typed, and throw InputError.
double readNumber(const QJsonValue& json, Interval allowed, const QString& unit = {});
int readWholeNumber(const QJsonValue& json, Interval allowed);
bool readSwitch(const QJsonValue& json);
Value readValue(const ParameterSpec& spec, const QJsonValue& json);

QJsonValue valueToJson(const ParameterSpec& spec, const Value& value);

}  // namespace rebond
