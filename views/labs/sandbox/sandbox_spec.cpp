#include "lessons/scene/play_json.h"
#include "model/dynamics/rigid/setups.h"
#include "views/labs/sandbox/sandbox.h"
#include "views/labs/sandbox/sandbox_keys.h"
#include "views/labs/sandbox/sandbox_lab.h"
#include "views/labs/sandbox/sandbox_meanings.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

bool isFreePair(const Scene& scene) {
  return scene.bodies.size() == 2 && !scene.bodies[0].isStatic && !scene.bodies[1].isStatic;
}

bool isOnSlope(const Scene& scene) {
  return scene.bodies.size() == 2 && !scene.bodies[0].isStatic && scene.bodies[1].isStatic;
}

ParameterSpec massControl(std::size_t index, const char* id, const QString& label) {
  return NumberParameter{
      .key = NumberKey(id),
      .label = label,
      .kind = {.unit = "kg", .allowed = {1e-3, 1e6}, .slider = {0.1, 10}, .logarithmic = true},
      .byDefault = 1.0,
      .rank = Rank::First,
      .matters = isFreePair,
      .derivation = Derivation{[=](const Scene& scene) { return BodyProperties(scene.bodies[index]).mass; },
                               [=](Scene& scene, double mass) { scene.bodies[index].mass = mass; }}};
}

void tilt(Scene& scene, double angle) {
  const Body slope = scene.bodies[1];
  for (Body& body : scene.bodies) {
    body.position = Transform(slope.position, -angle).toWorld(slope.placement().toLocal(body.position));
    body.angle = body.angle - slope.angle - angle;
  }
}

auto sandboxControls() -> std::vector<ParameterSpec> {
  const auto setBoth = [](double Body::* property) {
    return [=](Scene& scene, double value) { scene.bodies[0].*property = scene.bodies[1].*property = value; };
  };
  return {massControl(0, "mass_a", SandboxText::tr("First mass")),
          massControl(1, "mass_b", SandboxText::tr("Second mass")),
          NumberParameter{.key = NumberKey("restitution"),
                          .label = SandboxText::tr("Restitution e"),
                          .kind = {.allowed = {0, 1}, .slider = {0, 1}},
                          .byDefault = 0.0,
                          .rank = Rank::First,
                          .matters = isFreePair,
                          .derivation = Derivation{[](const Scene& scene) {
                                                     return std::max(scene.bodies[0].restitution,
                                                                     scene.bodies[1].restitution);
                                                   },
                                                   setBoth(&Body::restitution)}},
          NumberParameter{
              .key = NumberKey("slope"),
              .label = SandboxText::tr("Slope"),
              .kind = {.unit = "°", .allowed = {-89, 89}, .slider = {0, 60}},
              .byDefault = 0.0,
              .rank = Rank::First,
              .matters = isOnSlope,
              .derivation = Derivation{[](const Scene& scene) { return -scene.bodies[1].angle; }, tilt}},
          NumberParameter{.key = NumberKey("grip"),
                          .label = SandboxText::tr("Friction μ"),
                          .kind = {.allowed = {0, 100}, .slider = {0, 1.5}},
                          .byDefault = 0.5,
                          .rank = Rank::First,
                          .matters = isOnSlope,
                          .derivation = Derivation{[](const Scene& scene) {
                                                     return std::sqrt(scene.bodies[0].friction *
                                                                      scene.bodies[1].friction);
                                                   },
                                                   setBoth(&Body::friction)}}};
}

auto sandboxPresets() -> std::vector<Option> {
  const auto preset = [](const char* id, const QString& label, Setup setup, Parameters suits) {
    return Option{id, label, std::move(suits), std::move(setup.bodies), std::move(setup.joints)};
  };
  return {preset("head-on", SandboxText::tr("Head-on collision"), headOn(),
                 {SandboxKey::g.is(0.0), SandboxKey::duration.is(2.5), SandboxKey::velocities.is(true),
                  CommonKey::charts.is({"velocity", "momentum"})}),
          preset("billiards", SandboxText::tr("Billiards"), billiards(),
                 {SandboxKey::g.is(0.0), CommonKey::charts.is({"energy"})}),
          preset("cradle", SandboxText::tr("Newton's cradle"), cradle(), {CommonKey::charts.is({"energy"})}),
          preset("incline", SandboxText::tr("Block on an incline"), incline(toRadians(32), 0.5),
                 {SandboxKey::duration.is(3.0), CommonKey::charts.is({"velocity"})}),
          preset("stack", SandboxText::tr("Stack"), stack(10), {CommonKey::charts.is({"overlap"})}),
          preset("pyramid", SandboxText::tr("Pyramid"), pyramid(12), {}),
          preset("chain", SandboxText::tr("Chain"), chain(10), {CommonKey::charts.is({"energy"})}),
          preset("pile", SandboxText::tr("Pile"), pile(140),
                 {SandboxKey::contacts.is(false), SandboxKey::duration.is(3.0)})};
}

}  // namespace

LabSpec describeSandbox() {
  const std::vector<Option> charts{{"velocity", SandboxText::tr("Velocity")},
                                   {"momentum", SandboxText::tr("Momentum")},
                                   {"energy", SandboxText::tr("Energy")},
                                   {"overlap", SandboxText::tr("Deepest overlap")}};
  LabSpec spec;
  spec.id = "sandbox";
  spec.title = SandboxText::tr("Rigid bodies");
  spec.summary = SandboxText::tr("Stack, throw and join bodies, then look inside the solver.");
  spec.parameters = {
      NumberParameter{.key = SandboxKey::iterations,
                      .label = SandboxText::tr("Iterations"),
                      .kind = {.allowed = {1, 100}, .slider = {1, 30}, .isWhole = true},
                      .byDefault = 8.0,
                      .rank = Rank::First},
      NumberParameter{.key = SandboxKey::substeps,
                      .label = SandboxText::tr("Sub-steps"),
                      .kind = {.allowed = {0, World::mostSubsteps}, .slider = {0, 32}, .isWhole = true},
                      .byDefault = 0.0,
                      .rank = Rank::First},
      SwitchParameter{.key = SandboxKey::warmStarting,
                      .label = SandboxText::tr("Warm starting"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = SandboxKey::friction,
                      .label = SandboxText::tr("Friction"),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = SandboxKey::correction,
                      .label = SandboxText::tr("Position correction"),
                      .byDefault = true,
                      .rank = Rank::First},
      chartsParameter(charts, Rank::First),
      insideParameter(Rank::First),
      SwitchParameter{.key = SandboxKey::oneContact,
                      .label = SandboxText::tr("One contact only"),
                      .rank = Rank::First,
                      .matters = when(CommonKey::inside)},
      SwitchParameter{
          .key = SandboxKey::contacts, .label = SandboxText::tr("Contact points"), .byDefault = true},
      SwitchParameter{.key = SandboxKey::velocities, .label = SandboxText::tr("Velocities")},
      NumberParameter{.key = SandboxKey::g,
                      .label = SandboxText::tr("Gravity g"),
                      .kind = {.unit = "m/s²", .allowed = {0, 100}, .slider = {0, 25}},
                      .byDefault = 9.81},
      NumberParameter{.key = SandboxKey::duration,
                      .label = SandboxText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0, 1e5}, .slider = {1, 600}, .logarithmic = true},
                      .byDefault = 5.0}};
  spec.timeless = idsOf(CommonKey::charts, CommonKey::inside, SandboxKey::oneContact, SandboxKey::contacts,
                        SandboxKey::velocities, SandboxKey::duration);
  spec.play = Play::Pulling;
  spec.addViews(charts);
  spec.mostBodies = 25'000;
  spec.defaultBodies = playground().bodies;
  spec.openingJoints = playground().joints;
  spec.bodyControls = sandboxControls();
  spec.presets = sandboxPresets();
  spec.checkScene = checkJoints;
  spec.forDisplay = idsOf(SandboxKey::oneContact, SandboxKey::contacts, SandboxKey::velocities);
  spec.meanings = withCommonMeanings(sandboxMeanings);
  return spec;
}

}  // namespace rebond
