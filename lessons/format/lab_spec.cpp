#include "lessons/format/lab_spec.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

#include "lessons/format/formula.h"
#include "lessons/format/limits.h"
#include "lessons/format/numbers.h"
#include "model/core/overloaded.h"

namespace rebond {
namespace {

struct ValueText {
  Q_DECLARE_TR_FUNCTIONS(ValueText)
};

/// `unknown` is the sentence for a miss, with %1 for what was typed.
template <class Item>
const Item& findById(std::span<const Item> items, const QString& typed, const QString& unknown) {
  QStringList ids;
  for (const Item& item : items) {
    ids << QString::fromStdString(item.id);
    if (ids.last().compare(typed.trimmed(), Qt::CaseInsensitive) == 0)
      return item;
  }
  throw InputError(unknown.arg(quoted(typed)) + ' ' + suggestion(typed, ids));
}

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
  if (!text.isEmpty() || !kind.mayBeEmpty)
    const Formula readable(text, kind.variables);
  return text.toStdString();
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

Condition when(const char* switchId) {
  return [switchId](const Scene& scene) { return scene.isOn(switchId); };
}

Condition when(const char* id, Choices options) {
  return [id, options = std::move(options)](const Scene& scene) {
    const bool isList = std::holds_alternative<Choices>(scene.parameters.at(id));
    return std::ranges::any_of(options, [&](const std::string& option) {
      return isList ? scene.lists(id, option) : scene.choice(id) == option;
    });
  };
}

Body plainBody(const char* name, Shape shape, Vec2 position, double degrees) {
  Body body;
  body.name = name;
  body.shape = std::move(shape);
  body.position = position;
  body.angle = toRadians(degrees);
  return body;
}

Scene LabSpec::blankScene() const {
  Scene scene{id, defaultBodies, {}, {}, openingJoints};
  for (const ParameterSpec& spec : parameters)
    scene.parameters[spec.id] = spec.byDefault;
  return scene;
}

Scene LabSpec::defaultScene(const Parameters& changes) const {
  Scene scene = blankScene();
  scene.inputs = openingInputs;
  for (const Parameters* values : {&opening, &changes}) {
    for (const auto& [name, value] : *values)
      scene.parameters.at(name) = value;
  }
  return scene;
}

Scene LabSpec::presetScene(const Option& preset) const {
  Scene scene = defaultScene(preset.suits);
  if (!preset.bodies.empty())
    scene.bodies = preset.bodies;
  scene.joints = preset.joints;
  scene.inputs = preset.inputs;
  return scene;
}

void LabSpec::addViews(const std::vector<Option>& options) {
  for (const Option& option : options)
    views.push_back({QString::fromStdString(option.id), option.label});
}

QStringList LabSpec::viewIds() const {
  QStringList ids;
  for (const ViewSpec& view : views)
    ids << view.id;
  return ids;
}

ViewSpec sceneView() {
  return {"scene", ValueText::tr("Scene")};
}

ParameterSpec insideParameter(Rank rank, const Condition& matters) {
  return {"inside", ValueText::tr("Step line by line"), SwitchKind{}, false, rank == Rank::First, matters};
}

ParameterSpec chartsParameter(const std::vector<Option>& charts, Rank rank, const Choices& shown) {
  return {"charts", ValueText::tr("Charts"), ChoiceKind{charts, true, true}, shown, rank == Rank::First};
}

void checkStepCount(double duration, double h) {
  if (const double steps = std::round(duration / h); steps > limits::runSteps) {
    throw InputError(
        ValueText::tr(
            "This run would take %1 steps, and the limit is %2 million. Lengthen the step h or shorten the duration.")
            .arg(significant(steps, 8))
            .arg(limits::runSteps / 1'000'000));
  }
}

const ParameterSpec& LabSpec::parameter(const QString& name) const {
  return findById<ParameterSpec>(parameters, name, ValueText::tr("Unknown parameter %1."));
}

const LabSpec& findLab(std::span<const LabSpec> labs, const QString& id) {
  return findById(labs, id, ValueText::tr("Unknown lab %1."));
}

double readNumber(const QJsonValue& json, Interval allowed, const QString& unit) {
  if (!json.isDouble() && !json.isString())
    throw InputError(ValueText::tr("A number is needed here."));
  QString text = json.toString().trimmed();
  if (text.endsWith(unit))
    text.chop(unit.size());
  const std::optional<double> number = json.isDouble() ? json.toDouble() : parseNumber(text);
  if (!number)
    throw InputError(
        ValueText::tr("%1 is not a number. Write it like 0.05, 5e-2 or 1/20.").arg(quoted(json.toString())));
  if (!allowed.contains(*number)) {
    throw InputError(ValueText::tr("%1 is out of range: it must be from %2 to %3.")
                         .arg(significant(*number, 10), significant(allowed.min),
                              withUnit(significant(allowed.max, 8), unit)));
  }
  return *number;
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
