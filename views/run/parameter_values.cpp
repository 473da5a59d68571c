#include "views/run/parameter_values.h"

#include <QCoreApplication>

#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"

namespace rebond {

QString shownValue(const ParameterSpec& spec, const Value& value) {
  if (spec.isTyped())
    return QString::fromStdString(std::get<std::string>(value));
  const auto labelOf = [&](const std::string& id) {
    return std::ranges::find(std::get<ChoiceKind>(spec.kind).options, id, &Option::id)->label;
  };
  return std::visit(Overloaded{[](bool on) { return flagged({}, on).text; },
                               [&](double number) {
                                 const auto& kind = std::get<NumberKind>(spec.kind);
                                 return withUnit(kind.unit == "s" ? fractionOrDecimal(number)
                                                                  : significant(kind.toShown(number), 6),
                                                 kind.unit);
                               },
                               labelOf,
                               [&](const Choices& ids) {
                                 QStringList labels;
                                 for (const std::string& id : ids)
                                   labels << labelOf(id);
                                 return labels.join(", ");
                               }},
                    value);
}

QString statedValue(const QString& name, const ParameterSpec& spec, const Value& value) {
  return std::holds_alternative<double>(value) || spec.isTyped()
             ? name + unbroken(" = ") + shownValue(spec, value)
             : QCoreApplication::translate("ValueText", "%1: %2").arg(name, shownValue(spec, value));
}

void addParameterValues(const LabSpec& lab, const Scene& scene, Frame& frame) {
  for (const ParameterSpec& spec : lab.parametersOf(scene)) {
    const Value value = spec.valueIn(scene);
    const double number =
        std::visit(Overloaded{[](bool on) { return on ? 1.0 : 0.0; },
                              [&](double stored) { return std::get<NumberKind>(spec.kind).toShown(stored); },
                              [&](const std::string& id) {
                                if (!std::holds_alternative<ChoiceKind>(spec.kind))
                                  return notANumber;
                                const std::vector<Option>& options = std::get<ChoiceKind>(spec.kind).options;
                                return static_cast<double>(std::ranges::find(options, id, &Option::id) -
                                                           options.begin());
                              },
                              [](const Choices& ids) { return static_cast<double>(ids.size()); }},
                   value);
    frame.values.push_back({QString::fromStdString(spec.id), number, shownValue(spec, value), spec.label});
  }
}

}  // namespace rebond
