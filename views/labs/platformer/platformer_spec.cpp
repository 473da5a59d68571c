#include "lessons/text/input_error.h"
#include "views/labs/platformer/platformer.h"
#include "views/labs/platformer/platformer_keys.h"
#include "views/labs/platformer/platformer_lab.h"
#include "views/labs/platformer/platformer_meanings.h"
#include "views/labs/shared/meanings.h"

namespace rebond {

LabSpec describePlatformer() {
  const std::vector<Option> charts{{"height", PlatformerText::tr("Height")},
                                   {"speed", PlatformerText::tr("Velocity")}};
  const NumberKind grace{.unit = "s", .allowed = {0, 1}, .slider = {0, 0.3}};
  LabSpec spec;
  spec.id = "platformer";
  spec.title = PlatformerText::tr("Platformer");
  spec.summary = PlatformerText::tr("Run and jump with nothing but gravity and a push-out.");
  spec.parameters = {
      SwitchParameter{.key = PlatformerKey::carry,
                      .label = PlatformerText::tr("Platforms carry the rider"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = PlatformerKey::seams,
                      .label = PlatformerText::tr("Deepest overlap first"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = PlatformerKey::slopes,
                      .label = PlatformerText::tr("Hold on slopes"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = PlatformerKey::substeps,
                      .label = PlatformerText::tr("Sub-steps"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = PlatformerKey::coyote,
                      .label = PlatformerText::tr("Coyote time"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = PlatformerKey::buffer,
                      .label = PlatformerText::tr("Jump buffering"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = PlatformerKey::variableJump,
                      .label = PlatformerText::tr("Variable jump height"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{
          .key = PlatformerKey::normals, .label = PlatformerText::tr("Contact normals"), .byDefault = true},
      SwitchParameter{.key = PlatformerKey::pushOuts, .label = PlatformerText::tr("Push-outs")},
      SwitchParameter{.key = PlatformerKey::state,
                      .label = PlatformerText::tr("Keys and grounded state"),
                      .byDefault = true},
      SwitchParameter{.key = PlatformerKey::trail, .label = PlatformerText::tr("Trail")},
      SwitchParameter{.key = PlatformerKey::closeUp, .label = PlatformerText::tr("Close-up")},
      chartsParameter(charts, Rank::UnderMore),
      insideParameter(Rank::UnderMore),
      NumberParameter{.key = PlatformerKey::g,
                      .label = PlatformerText::tr("Gravity g"),
                      .kind = {.unit = "m/s²", .allowed = {0, 1000}, .slider = {0, 60}},
                      .byDefault = 9.81},
      NumberParameter{
          .key = PlatformerKey::runSpeed,
          .label = PlatformerText::tr("Running speed"),
          .kind = {.unit = "m/s", .allowed = {0.1, 200}, .slider = {0.5, 80}, .logarithmic = true},
          .byDefault = 6.0},
      NumberParameter{.key = PlatformerKey::jumpSpeed,
                      .label = PlatformerText::tr("Take-off speed"),
                      .kind = {.unit = "m/s", .allowed = {0, 200}, .slider = {0, 20}},
                      .byDefault = 11.5},
      NumberParameter{.key = PlatformerKey::coyoteTime,
                      .label = PlatformerText::tr("Coyote delay"),
                      .kind = grace,
                      .byDefault = 0.1,
                      .matters = when(PlatformerKey::coyote)},
      NumberParameter{.key = PlatformerKey::bufferTime,
                      .label = PlatformerText::tr("Buffer delay"),
                      .kind = grace,
                      .byDefault = 0.12,
                      .matters = when(PlatformerKey::buffer)},
      NumberParameter{.key = PlatformerKey::patrol,
                      .label = PlatformerText::tr("Turn back after"),
                      .kind = {.unit = "s", .allowed = {0, 1000}, .slider = {0, 10}},
                      .byDefault = 0.0},
      SwitchParameter{.key = PlatformerKey::respawn, .label = PlatformerText::tr("Come back after a fall")},
      NumberParameter{.key = PlatformerKey::duration,
                      .label = PlatformerText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0, 1e5}, .slider = {1, 600}, .logarithmic = true},
                      .byDefault = 5.0}};
  spec.opening = {PlatformerKey::g.is(30.0), PlatformerKey::patrol.is(2.4), PlatformerKey::respawn.is(true)};
  spec.timeless = idsOf(PlatformerKey::normals, PlatformerKey::pushOuts, PlatformerKey::state,
                        PlatformerKey::trail, PlatformerKey::closeUp, CommonKey::charts, CommonKey::inside,
                        PlatformerKey::patrol, PlatformerKey::duration);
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
  spec.forDisplay = idsOf(PlatformerKey::normals, PlatformerKey::pushOuts, PlatformerKey::state,
                          PlatformerKey::trail, PlatformerKey::closeUp);
  spec.meanings = withCommonMeanings(platformerMeanings);
  return spec;
}

}  // namespace rebond
