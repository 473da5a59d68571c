#include "app/compare/fit_dialog.h"

#include "app/window/progress_dialog.h"
#include "views/labs/registry.h"
#include "views/run/fit.h"
#include "views/run/parameter_values.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct FitText {
  Q_DECLARE_TR_FUNCTIONS(FitText)
};

/// Those of the last fit, or else the lab's guess.
Choices usuallyFitted(const SavedScene& saved, const LabSpec& lab) {
  Choices ids;
  if (saved.data && saved.data->fit)
    std::ranges::transform(saved.data->fit->estimates, std::back_inserter(ids), &Estimate::parameter);
  else
    std::ranges::transform(fittableIn(saved, lab, true), std::back_inserter(ids), &ParameterSpec::id);
  return ids;
}

}  // namespace

auto askFit(const SavedScene& saved, QWidget* parent) -> std::optional<SavedScene> {
  const LabSpec& lab = specOf(saved.scene);
  CheckedDialog dialog(FitText::tr("Fit the model"), parent);
  dialog.addNote(FitText::tr("Tick what is to be found from the measurements. The rest keep these values."));
  const Choices usual = usuallyFitted(saved, lab);
  for (const ParameterSpec& spec : fittableIn(saved, lab, false)) {
    auto* tick = new QCheckBox(spec.label);
    tick->setObjectName(QString::fromStdString(spec.id));
    tick->setChecked(std::ranges::count(usual, spec.id) > 0);
    QLabel* value = makeLabel("quiet");
    value->setText(shownValue(spec, spec.valueIn(saved.scene)));
    dialog.form().addRow(tick, value);
  }
  std::optional<SavedScene> result;
  const auto fit = [&] {
    QStringList names;
    for (const QCheckBox* tick : dialog.findChildren<QCheckBox*>()) {
      if (tick->isChecked())
        names << tick->objectName();
    }
    Task task([&](const Progress& /*progress*/) { result = fitted(saved, lab, names); });
    awaitTask(&dialog, task);
    if (!task.wait())
      throw InputError(FitText::tr("Stopped. Nothing was changed."));
  };
  return dialog.ask(fit, FitText::tr("Fit")) ? result : std::nullopt;
}

}  // namespace rebond
