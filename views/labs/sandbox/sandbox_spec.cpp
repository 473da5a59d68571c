#include "lessons/format/play_json.h"
#include "model/dynamics/rigid/setups.h"
#include "views/labs/sandbox/sandbox.h"
#include "views/labs/sandbox/sandbox_lab.h"

namespace rebond {
namespace {

bool isFreePair(const Scene& scene) {
  return scene.bodies.size() == 2 && !scene.bodies[0].isStatic && !scene.bodies[1].isStatic;
}

bool isOnSlope(const Scene& scene) {
  return scene.bodies.size() == 2 && !scene.bodies[0].isStatic && scene.bodies[1].isStatic;
}

BodyControl massControl(std::size_t index, const char* id, const QString& label) {
  return {{id, label, NumberKind{"kg", {1e-3, 1e6}, {0.1, 10}, true}, 1.0, true, isFreePair},
          [=](const Scene& scene) { return Build(scene.bodies[index]).mass; },
          [=](Scene& scene, double mass) { scene.bodies[index].mass = mass; }};
}

void tilt(Scene& scene, double angle) {
  const Body slope = scene.bodies[1];
  for (Body& body : scene.bodies) {
    body.position = Transform(slope.position, -angle).toWorld(slope.placement().toLocal(body.position));
    body.angle = body.angle - slope.angle - angle;
  }
}

auto sandboxControls() -> std::vector<BodyControl> {
  const auto setBoth = [](double Body::* property) {
    return [=](Scene& scene, double value) { scene.bodies[0].*property = scene.bodies[1].*property = value; };
  };
  return {
      massControl(0, "mass_a", SandboxText::tr("First mass")),
      massControl(1, "mass_b", SandboxText::tr("Second mass")),
      {{"restitution", SandboxText::tr("Restitution e"), NumberKind{"", {0, 1}, {0, 1}}, 0.0, true,
        isFreePair},
       [](const Scene& scene) { return std::max(scene.bodies[0].restitution, scene.bodies[1].restitution); },
       setBoth(&Body::restitution)},
      {{"slope", SandboxText::tr("Slope"), NumberKind{"°", {-89, 89}, {0, 60}}, 0.0, true, isOnSlope},
       [](const Scene& scene) { return -scene.bodies[1].angle; },
       tilt},
      {{"grip", SandboxText::tr("Friction μ"), NumberKind{"", {0, 100}, {0, 1.5}}, 0.5, true, isOnSlope},
       [](const Scene& scene) { return std::sqrt(scene.bodies[0].friction * scene.bodies[1].friction); },
       setBoth(&Body::friction)}};
}

auto sandboxPresets() -> std::vector<Option> {
  const auto preset = [](const char* id, const QString& label, Setup setup, Parameters suits) {
    return Option{id, label, std::move(suits), std::move(setup.bodies), std::move(setup.joints)};
  };
  return {
      preset(
          "head-on", SandboxText::tr("Head-on collision"), headOn(),
          {{"g", 0.0}, {"duration", 2.5}, {"velocities", true}, {"charts", Choices{"velocity", "momentum"}}}),
      preset("billiards", SandboxText::tr("Billiards"), billiards(),
             {{"g", 0.0}, {"charts", Choices{"energy"}}}),
      preset("cradle", SandboxText::tr("Newton's cradle"), cradle(), {{"charts", Choices{"energy"}}}),
      preset("incline", SandboxText::tr("Block on an incline"), incline(toRadians(32), 0.5),
             {{"duration", 3.0}, {"charts", Choices{"velocity"}}}),
      preset("stack", SandboxText::tr("Stack"), stack(10), {{"charts", Choices{"overlap"}}}),
      preset("pyramid", SandboxText::tr("Pyramid"), pyramid(12), {}),
      preset("chain", SandboxText::tr("Chain"), chain(10), {{"charts", Choices{"energy"}}}),
      preset("pile", SandboxText::tr("Pile"), pile(140), {{"contacts", false}, {"duration", 3.0}})};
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
      {"iterations", SandboxText::tr("Iterations"), NumberKind{"", {1, 100}, {1, 30}, false, true}, 8.0,
       true},
      {"warm_starting", SandboxText::tr("Warm starting"), SwitchKind{}, true, true},
      {"friction", SandboxText::tr("Friction"), SwitchKind{}, true, true},
      {"correction", SandboxText::tr("Position correction"), SwitchKind{}, true, true},
      chartsParameter(charts, Rank::First),
      insideParameter(Rank::First),
      {"one_contact", SandboxText::tr("One contact only"), SwitchKind{}, false, true, when("inside")},
      {"contacts", SandboxText::tr("Contact points"), SwitchKind{}, true},
      {"velocities", SandboxText::tr("Velocities"), SwitchKind{}, false},
      {"g", SandboxText::tr("Gravity g"), NumberKind{"m/s²", {0, 100}, {0, 25}}, 9.81},
      {"duration", SandboxText::tr("Duration"), NumberKind{"s", {0, 1e5}, {1, 600}, true}, 5.0}};
  spec.timeless = {"charts", "inside", "one_contact", "contacts", "velocities", "duration"};
  spec.play = Play::Pulling;
  spec.addViews(charts);
  spec.mostBodies = 25'000;
  spec.defaultBodies = playground().bodies;
  spec.openingJoints = playground().joints;
  spec.bodyControls = sandboxControls();
  spec.presets = sandboxPresets();
  spec.checkScene = checkJoints;
  return spec;
}

}  // namespace rebond
