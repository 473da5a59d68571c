#include "lessons/format/input_error.h"
#include "views/labs/platformer/platformer.h"
#include "views/labs/platformer/platformer_lab.h"

namespace rebond {

LabSpec describePlatformer() {
  const std::vector<Option> charts{{"height", PlatformerText::tr("Height")},
                                   {"speed", PlatformerText::tr("Velocity")}};
  const NumberKind grace{"s", {0, 1}, {0, 0.3}};
  LabSpec spec;
  spec.id = "platformer";
  spec.title = PlatformerText::tr("Platformer");
  spec.summary = PlatformerText::tr("Run and jump with nothing but gravity and a push-out.");
  spec.parameters = {
      {"carry", PlatformerText::tr("Platforms carry the rider"), SwitchKind{}, true, true},
      {"seams", PlatformerText::tr("Deepest overlap first"), SwitchKind{}, true, true},
      {"slopes", PlatformerText::tr("Hold on slopes"), SwitchKind{}, true, true},
      {"substeps", PlatformerText::tr("Sub-steps"), SwitchKind{}, true, true},
      {"coyote", PlatformerText::tr("Coyote time"), SwitchKind{}, true, true},
      {"buffer", PlatformerText::tr("Jump buffering"), SwitchKind{}, true, true},
      {"variable_jump", PlatformerText::tr("Variable jump height"), SwitchKind{}, true, true},
      {"normals", PlatformerText::tr("Contact normals"), SwitchKind{}, true},
      {"push_outs", PlatformerText::tr("Push-outs"), SwitchKind{}, false},
      {"state", PlatformerText::tr("Keys and grounded state"), SwitchKind{}, true},
      {"trail", PlatformerText::tr("Trail"), SwitchKind{}, false},
      {"close_up", PlatformerText::tr("Close-up"), SwitchKind{}, false},
      chartsParameter(charts, Rank::UnderMore),
      insideParameter(Rank::UnderMore),
      {"g", PlatformerText::tr("Gravity g"), NumberKind{"m/s²", {0, 1000}, {0, 60}}, 9.81},
      {"run_speed", PlatformerText::tr("Running speed"), NumberKind{"m/s", {0.1, 200}, {0.5, 80}, true}, 6.0},
      {"jump_speed", PlatformerText::tr("Take-off speed"), NumberKind{"m/s", {0, 200}, {0, 20}}, 11.5},
      {"coyote_time", PlatformerText::tr("Coyote delay"), grace, 0.1, false, when("coyote")},
      {"buffer_time", PlatformerText::tr("Buffer delay"), grace, 0.12, false, when("buffer")},
      {"patrol", PlatformerText::tr("Turn back after"), NumberKind{"s", {0, 1000}, {0, 10}}, 0.0},
      {"respawn", PlatformerText::tr("Come back after a fall"), SwitchKind{}, false},
      {"duration", PlatformerText::tr("Duration"), NumberKind{"s", {0, 1e5}, {1, 600}, true}, 5.0}};
  spec.opening = {{"g", 30.0}, {"patrol", 2.4}, {"respawn", true}};
  spec.timeless = {"normals", "push_outs", "state",  "trail",   "close_up",
                   "charts",  "inside",    "patrol", "duration"};
  spec.play = Play::Keys;
  spec.addViews(charts);
  spec.mostBodies = 2'000;
  spec.defaultBodies = openingLevel();
  spec.openingInputs = openingPlay();
  spec.presets = platformerPresets();
  spec.checkScene = [](const Scene& scene) {
    if (std::ranges::count_if(scene.bodies, isPlayer) != 1)
      throw InputError(
          PlatformerText::tr("This lab needs exactly one body named \"player\": it is the character."));
  };
  return spec;
}

}  // namespace rebond
