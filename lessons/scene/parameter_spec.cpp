#include "lessons/scene/parameter_spec.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

#include "lessons/scene/constants.h"
#include "lessons/scene/find_by_id.h"
#include "lessons/text/formula_syntax.h"
#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "lessons/text/typed_number.h"
#include "model/core/overloaded.h"

namespace rebond {
namespace {

const Option& readOption(const ChoiceKind& kind, const QJsonValue& json) {
  return findById<Option>(kind.options, json.toVariant().toString(), ValueText::tr("Unknown value %1."));
}

Choices readOptions(const ChoiceKind& kind, const QJsonValue& json) {
  static const QRegularExpression separators(R"([,;\s]+)");
  const QJsonArray list =
      json.isArray() ? json.toArray()
                     : QJsonArray::fromStringList(json.toString().split(separators, Qt::SkipEmptyParts));
  if (list.isEmpty() && !(kind.mayBeEmpty && (json.isArray() || json.isString())))
    throw InputError(ValueText::tr("At least one value is needed."));
  Choices chosen;
  for (const auto& item : list) {
    const std::string id = readOption(kind, item).id;
    if (std::ranges::find(chosen, id) == chosen.end())
      chosen.push_back(id);
  }
  return chosen;
}

Value readFormula(const FormulaKind& kind, const QJsonValue& json) {
  if (!json.isString() && !json.isDouble())
    throw InputError(ValueText::tr("A formula in quotation marks is needed here."));
  const QString text = json.toVariant().toString().trimmed();
  try {
    if (!text.isEmpty() || !kind.mayBeEmpty)
      parseFormula(text, kind.variables);
  } catch (const UnknownName& error) {
    throw FormulaError(
        kind.takesConstants
            ? error.cause() + ' ' +
                  ValueText::tr("A constant of your own must first be named under “Constants”.")
            : error.cause(),
        error.culprit());
  }
  return text.toStdString();
}

Value readConstants(const ConstantsKind& kind, const QJsonValue& json) {
  if (!json.isString())
    throw InputError(ValueText::tr("Write constants in quotation marks, like “w = 2; a = 0.5”."));
  for (const NamedConstant& constant : parseConstants(json.toString())) {
    if (kind.taken.contains(constant.id))
      throw FormulaError(
          ValueText::tr("The lab already uses the name %1. Choose another.").arg(quoted(constant.name)),
          constant.name);
  }
  return json.toString().trimmed().toStdString();
}

}  // namespace

double shortestDegrees(double radians) {
  const double tidy = QString::number(toDegrees(radians), 'g', 14).toDouble();
  const double raw = toDegrees(radians);
  const double above = std::nextafter(raw, infinity);
  const double below = std::nextafter(raw, -infinity);
  for (const double degrees :
       {tidy, raw, above, below, std::nextafter(above, infinity), std::nextafter(below, -infinity)}) {
    if (toRadians(degrees) == radians)
      return degrees;
  }
  return raw;
}

double NumberKind::toShown(double stored) const {
  return isAngle() ? shortestDegrees(stored) : stored;
}

void ParameterSpec::setIn(Scene& scene, const Value& value) const {
  if (derivation)
    derivation->write(scene, std::get<double>(value));
  else
    scene.parameters.at(id) = value;
}

Condition when(SwitchKey key) {
  return [key](const Scene& scene) { return scene.get(key); };
}

Condition when(ChoiceKey key, Choices options) {
  return [key, options = std::move(options)](const Scene& scene) {
    return std::ranges::count(options, scene.get(key)) > 0;
  };
}

Condition when(ListKey key, Choices options) {
  return [key, options = std::move(options)](const Scene& scene) {
    return std::ranges::any_of(options, [&](const std::string& option) { return scene.lists(key, option); });
  };
}

double readNumber(const QJsonValue& json, Interval allowed, const QString& unit) {
  if (!json.isDouble() && !json.isString())
    throw InputError(ValueText::tr("A number is needed here."));
  const double number = json.isDouble() ? json.toDouble() : readTypedNumber(json.toString(), unit);
  if (!allowed.contains(number)) {
    throw InputError(ValueText::tr("%1 is out of range: it must be from %2 to %3.")
                         .arg(significant(number, 10), significant(allowed.min),
                              withUnit(significant(allowed.max, 8), unit)));
  }
  return number;
}

int readWholeNumber(const QJsonValue& json, Interval allowed) {
  const double number = readNumber(json, allowed);
  if (number != std::round(number))
    throw InputError(ValueText::tr("A whole number is needed here."));
  return static_cast<int>(number);
}

bool readSwitch(const QJsonValue& json) {
  const QString word = json.toVariant().toString().trimmed().toLower();
  if (QStringList{"true", "on", "yes", "1", "vrai", "oui"}.contains(word))
    return true;
  if (QStringList{"false", "off", "no", "0", "faux", "non"}.contains(word))
    return false;
  throw InputError(ValueText::tr("Write true or false here."));
}

Value readValue(const ParameterSpec& spec, const QJsonValue& json) {
  return std::visit(
      Overloaded{[&](const SwitchKind&) { return Value(readSwitch(json)); },
                 [&](const FormulaKind& kind) { return readFormula(kind, json); },
                 [&](const ConstantsKind& kind) { return readConstants(kind, json); },
                 [&](const NumberKind& kind) {
                   return Value(kind.isWhole ? readWholeNumber(json, kind.allowed)
                                             : kind.toStored(readNumber(json, kind.allowed, kind.unit)));
                 },
                 [&](const ChoiceKind& kind) {
                   return kind.multiple ? Value(readOptions(kind, json)) : Value(readOption(kind, json).id);
                 }},
      spec.kind);
}

QJsonValue valueToJson(const ParameterSpec& spec, const Value& value) {
  return std::visit(
      Overloaded{[](bool on) { return QJsonValue(on); },
                 [&](double number) { return QJsonValue(std::get<NumberKind>(spec.kind).toShown(number)); },
                 [](const std::string& id) { return QJsonValue(QString::fromStdString(id)); },
                 [](const Choices& ids) {
                   QJsonArray list;
                   for (const std::string& id : ids)
                     list << QString::fromStdString(id);
                   return QJsonValue(list);
                 }},
      value);
}

}  // namespace rebond
