#include "tests/support/lab_variants.h"

#include <QTest>

#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

void addLabVariants() {
  for (const LabSpec& lab : labSpecs()) {
    QTest::newRow(lab.id.c_str()) << lab.defaultScene();
    for (const Option& preset : lab.presets)
      QTest::addRow("%s preset %s", lab.id.c_str(), preset.id.c_str()) << lab.presetScene(preset);
    Scene allOn = lab.defaultScene();
    for (const ParameterSpec& spec : lab.parameters) {
      if (std::holds_alternative<SwitchKind>(spec.kind))
        allOn.parameters[spec.id] = true;
    }
    for (const ParameterSpec& spec : lab.parameters) {
      Scene scene = lab.defaultScene();
      if (const auto* choice = std::get_if<ChoiceKind>(&spec.kind)) {
        for (const Option& option : choice->options) {
          scene = allOn;
          scene.parameters[spec.id] = choice->multiple ? Value(Choices{option.id}) : Value(option.id);
          for (const auto& [id, value] : option.suits)
            scene.parameters.at(id) = value;
          QTest::addRow("%s %s=%s", lab.id.c_str(), spec.id.c_str(), option.id.c_str()) << scene;
        }
      } else if (std::holds_alternative<SwitchKind>(spec.kind)) {
        scene.parameters[spec.id] = !scene.get(SwitchKey(spec.id));
        QTest::addRow("%s %s", lab.id.c_str(), spec.id.c_str()) << scene;
      }
    }
  }
}

}  // namespace rebond
