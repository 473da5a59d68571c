#include "app/compare/vary_dialog.h"

#include <QComboBox>

#include "lessons/text/limits.h"
#include "model/core/overloaded.h"
#include "views/labs/registry.h"
#include "views/run/kept_runs.h"
#include "views/run/parameter_values.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct VaryText {
  Q_DECLARE_TR_FUNCTIONS(VaryText)
};

/// A list to start from, around the scene's own value.
QString suggestedValues(const ParameterSpec& spec, const Value& value) {
  QStringList texts;
  std::visit(Overloaded{[&](const NumberKind& kind) {
                          const double shown = kind.toShown(std::get<double>(value));
                          for (const double other :
                               {shown == 0 ? kind.slider.max / 2 : 2 * shown, shown, shown / 2}) {
                            if (kind.allowed.contains(other))
                              texts << shownValue(spec,
                                                  kind.toStored(kind.isWhole ? std::round(other) : other));
                          }
                          texts.removeDuplicates();
                        },
                        [&](const ChoiceKind& kind) {
                          for (const Option& option : kind.options)
                            texts << option.label;
                        },
                        [&](const SwitchKind&) { texts = {shownValue(spec, false), shownValue(spec, true)}; },
                        [&](const auto&) { texts << shownValue(spec, value); }},
             spec.kind);
  return texts.mid(0, limits::comparedRuns).join(" ; ");
}

}  // namespace

auto askVariation(const SavedScene& saved, QWidget* parent) -> std::optional<SavedScene> {
  const LabSpec& lab = specOf(saved.scene);
  std::vector<ParameterSpec> specs = lab.settableIn(saved.scene);
  std::erase_if(specs,
                [&](const ParameterSpec& spec) { return !spec.matters(saved.scene) || !canVary(lab, spec); });
  CheckedDialog dialog(VaryText::tr("Vary a parameter"), parent);
  auto* which = new QComboBox;
  which->setObjectName("parameter");
  which->setMaxVisibleItems(25);
  auto* values = new QLineEdit;
  values->setObjectName("values");
  for (const ParameterSpec& spec : specs)
    which->addItem(spec.label, QString::fromStdString(spec.id));
  const auto suggest = [&] {
    const ParameterSpec& spec = specs.at(which->currentIndex());
    values->setText(suggestedValues(spec, spec.valueIn(saved.scene)));
    values->selectAll();
    values->setFocus();
  };
  dialog.form().addRow(VaryText::tr("Parameter"), which);
  dialog.form().addRow(VaryText::tr("Values"), values);
  dialog.addNote(VaryText::tr("Separate the values with semicolons. Their runs replace any that are kept."));
  const auto isNumber = [](const ParameterSpec& spec) {
    return std::holds_alternative<NumberKind>(spec.kind);
  };
  const auto step = std::ranges::find_if(specs, [&](const ParameterSpec& spec) {
    return isNumber(spec) && std::ranges::count(lab.numerical, spec.id) > 0;
  });
  which->setCurrentIndex(static_cast<int>(
      ((step != specs.end() ? step : std::ranges::find_if(specs, isNumber)) - specs.begin()) %
      std::ssize(specs)));
  QObject::connect(which, &QComboBox::currentIndexChanged, &dialog, suggest);
  suggest();

  std::optional<SavedScene> varied;
  dialog.ask([&] {
    const ParameterSpec& spec = specs.at(which->currentIndex());
    std::vector<Scene> scenes;
    for (const Value& value : readValueList(spec, values->text()))
      lab.checkScene(scenes.emplace_back(
          value == spec.valueIn(saved.scene) ? saved.scene : lab.chosen(saved.scene, spec, value)));
    for (const Scene& scene : scenes) {
      if (const std::optional<InputError> fault = lab.formulaFault(scene))
        throw InputError(fault->message());
    }
    varied = withRuns(saved, lab, scenes);
  });
  return varied;
}

}  // namespace rebond
