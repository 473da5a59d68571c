#include "lessons/scene/settings.h"

#include "lessons/scene/find_by_id.h"
#include "lessons/text/formula_syntax.h"

namespace rebond {
namespace {

/// These decide what other parameters there are, and their units.
bool shapesOthers(const LabSpec& lab, const Setting& setting) {
  return std::ranges::any_of(lab.parameters, [&](const ParameterSpec& spec) {
    return setting.name.trimmed().compare(spec.id.c_str(), Qt::CaseInsensitive) == 0 &&
           (std::holds_alternative<ChoiceKind>(spec.kind) ||
            std::holds_alternative<ConstantsKind>(spec.kind));
  });
}

template <class Work>
void forSetting(const Setting& setting, const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    throw InputError(error.cause(), setting.name);
  }
}

Value valueOfSetting(const ParameterSpec& spec, const Setting& setting, bool keepsFaultyFormulas) {
  try {
    return readValue(spec, setting.value);
  } catch (const FormulaError&) {
    if (!keepsFaultyFormulas || !std::holds_alternative<FormulaKind>(spec.kind))
      throw;
    return setting.value.toString().trimmed().toStdString();
  }
}

}  // namespace

Scene withSettings(Scene scene, const LabSpec& lab, const std::vector<Setting>& settings,
                   bool keepsFaultyFormulas) {
  std::vector<const Setting*> others;
  for (const Setting& setting : settings) {
    if (!shapesOthers(lab, setting)) {
      others.push_back(&setting);
      continue;
    }
    const ParameterSpec& spec = lab.parameter(setting.name);
    forSetting(setting, [&] { spec.setIn(scene, readValue(spec, setting.value)); });
  }

  std::map<std::string, std::pair<const Setting*, Value>> given;
  for (const Setting* setting : others) {
    forSetting(*setting, [&] {
      const ParameterSpec spec = lab.settable(scene, setting->name);
      given[spec.id] = {setting, valueOfSetting(spec, *setting, keepsFaultyFormulas)};
    });
  }
  // In the order of their declarations: a speed comes before the angle that turns it.
  for (const ParameterSpec& spec : lab.settableIn(scene)) {
    const auto found = given.find(spec.id);
    if (found == given.end())
      continue;
    for (const std::string& holder : spec.derivation ? spec.derivation->from : Choices{}) {
      if (given.contains(holder) && std::holds_alternative<double>(given[holder].second))
        throw InputError(ValueText::tr("%1 and %2 are two ways to give the same thing. Use only one of them.")
                             .arg(quoted(spec.id.c_str()), quoted(holder.c_str())),
                         found->second.first->name);
    }
    spec.setIn(scene, found->second.second);
  }
  return scene;
}

}  // namespace rebond
