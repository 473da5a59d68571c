#include "lessons/format/input_error.h"
#include "lessons/format/limits.h"
#include "views/labs/integrators/experiment.h"
#include "views/labs/integrators/integrators_lab.h"

namespace rebond {
namespace {

Parameters launch(Vec2 position, Vec2 velocity, double duration, Parameters more = {}) {
  more.insert({{"x0", position.x},
               {"y0", position.y},
               {"vx0", velocity.x},
               {"vy0", velocity.y},
               {"duration", duration}});
  return more;
}

void checkRun(const Scene& scene) {
  checkStepCount(scene.number("duration"), scene.number("h"));
  if (scene.choice("system") == "orbit" &&
      std::hypot(scene.number("x0"), scene.number("y0"), scene.number("z0")) < limits::smallestSize)
    throw InputError(MotionText::tr("An orbit cannot start at the centre of attraction. Set x0, y0 or z0."));
}

std::vector<Option> chartOptions() {
  return {{"position", MotionText::tr("Position")},
          {"velocity", MotionText::tr("Velocity")},
          {"error", MotionText::tr("Error")},
          {"energy", MotionText::tr("Energy")},
          {"phase", MotionText::tr("Phase portrait")},
          {"convergence", MotionText::tr("Convergence")},
          {"cost", MotionText::tr("Cost")}};
}

std::vector<Option> pictureOptions() {
  return {{"scene", MotionText::tr("Scene")},
          {"chronophotography", MotionText::tr("Chronophotography")},
          {"space", MotionText::tr("In three dimensions")}};
}

std::vector<ParameterSpec> runParameters() {
  const ChoiceKind systems{
      {{"projectile", MotionText::tr("Projectile"), launch({0, 0}, {8, 9}, 2)},
       {"linear-drag", MotionText::tr("Linear drag"), launch({0, 0}, {12, 12}, 2, {{"drag", 1.0}})},
       {"spring", MotionText::tr("Spring"), launch({1, 0}, {0, 0}, 6)},
       {"quadratic-drag", MotionText::tr("Quadratic drag"), launch({0, 0}, {14, 14}, 2.2, {{"drag", 0.1}})},
       {"pendulum", MotionText::tr("Pendulum"), {{"duration", 6.0}}},
       {"orbit", MotionText::tr("Orbit"), launch({1, 0}, {0, 1.15}, 12)},
       {"custom", MotionText::tr("Your own force"),
        launch({1, 0}, {0, 1}, 6, {{"ax", std::string("-x")}, {"ay", std::string("-4*y")}})}}};
  ChoiceKind methods{{}, true, true};
  for (const MethodInfo& info : methodInfos)
    methods.options.push_back({info.id, MotionText::tr(info.name)});
  const FormulaKind acceleration{accelerationVariables()};
  const Condition isCustom = when("system", {"custom"});
  return {
      {"system", MotionText::tr("System"), systems, std::string("spring"), true},
      {"h", MotionText::tr("Step h"), NumberKind{"s", {1e-9, 1e7}, {0.001, 0.5}, true}, 1.0 / 30, true},
      {"stiffness", MotionText::tr("Stiffness k"), NumberKind{"N/m", {0, 1e9}, {1, 1000}, true}, 9.87, true,
       when("system", {"spring"})},
      {"drag", MotionText::tr("Drag b"), NumberKind{"", {0, 1e9}, {0.01, 10}, true}, 1.0, true,
       when("system", {"linear-drag", "quadratic-drag"})},
      {"angle0", MotionText::tr("Initial angle"), NumberKind{"°", {-180, 180}, {-180, 180}}, toRadians(60),
       true, when("system", {"pendulum"})},
      {"ax", "ax (m/s²)", acceleration, std::string("0"), true, isCustom},
      {"ay", "ay (m/s²)", acceleration, std::string("0"), true, isCustom},
      {"az", "az (m/s²)", acceleration, std::string("0"), true, isCustom},
      {"duration", MotionText::tr("Duration"), NumberKind{"s", {0, 1e10}, {0.1, 100}, true}, 6.0, true},
      {"methods", MotionText::tr("Methods"), methods, Choices{"euler", "semi-implicit"}, true},
      chartsParameter(chartOptions(), Rank::First, {"position", "velocity"}),
      insideParameter(Rank::First),
      {"follow", MotionText::tr("Code shown"), ChoiceKind{methods.options}, std::string("euler"), false,
       [](const Scene& scene) { return scene.choices("methods").size() > 1; }},
  };
}

std::vector<ParameterSpec> displayParameters() {
  const ChoiceKind arrows{{{"force", MotionText::tr("Forces")},
                           {"velocity", MotionText::tr("Velocity")},
                           {"acceleration", MotionText::tr("Acceleration")}},
                          true,
                          true};
  const ChoiceKind differences{
      {{"forward", MotionText::tr("Forward")}, {"centred", MotionText::tr("Centred")}}};
  const Condition hasFlashes = when("picture", {"chronophotography"});
  const Condition isTurned = when("picture", {"space"});
  return {
      {"picture", MotionText::tr("Picture"), ChoiceKind{pictureOptions()}, std::string("scene")},
      {"arrows", MotionText::tr("Arrows"), arrows, Choices{}, false, when("picture", {"scene"})},
      {"interval", MotionText::tr("Flash interval"), NumberKind{"s", {1e-9, 1e9}, {0.02, 1}, true}, 0.2,
       false, hasFlashes},
      {"vectors", MotionText::tr("Vectors"), ChoiceKind{{{"velocity", "v"}, {"change", "Δv"}}, true, true},
       Choices{"velocity", "change"}, false, hasFlashes},
      {"differences", MotionText::tr("Differences"), differences, std::string("forward"), false, hasFlashes},
      {"azimuth", MotionText::tr("Turn"), NumberKind{"°", {-3600, 3600}, {-180, 180}}, toRadians(30), false,
       isTurned},
      {"elevation", MotionText::tr("Tilt"), NumberKind{"°", {-90, 90}, {-90, 90}}, toRadians(20), false,
       isTurned},
      {"accuracy", MotionText::tr("Accuracy"), NumberKind{"", {1e-12, 1e6}, {1e-6, 1}, true}, 0.01, false,
       [](const Scene& scene) { return scene.lists("charts", "cost"); }},
      {"progressive", MotionText::tr("Draw as time goes"), SwitchKind{}, false},
      {"by_hand", MotionText::tr("Table of first steps"), SwitchKind{}, false},
  };
}

std::vector<ParameterSpec> bodyParameters() {
  const Condition inSpace = std::not_fn(when("system", {"spring", "pendulum"}));
  const Condition hasPosition = std::not_fn(when("system", {"pendulum"}));
  const Condition isCustom = when("system", {"custom"});
  const NumberKind position{"m", {-1e13, 1e13}, {-10, 10}};
  const NumberKind velocity{"m/s", {-1e9, 1e9}, {-20, 20}};
  const FormulaKind solution{{"t"}, true};
  return {
      {"component", MotionText::tr("Component"), ChoiceKind{{{"x", "x"}, {"y", "y"}, {"z", "z"}}},
       std::string("y"), false, inSpace},
      {"x_exact", MotionText::tr("Your x(t)"), solution, std::string(), false, isCustom},
      {"y_exact", MotionText::tr("Your y(t)"), solution, std::string(), false, isCustom},
      {"z_exact", MotionText::tr("Your z(t)"), solution, std::string(), false, isCustom},
      {"g", MotionText::tr("Gravity g"), NumberKind{"m/s²", {-1e6, 1e6}, {0, 25}}, 9.81, false,
       std::not_fn(when("system", {"spring", "orbit", "custom"}))},
      {"mass", MotionText::tr("Mass m"), NumberKind{"kg", {1e-9, 1e30}, {0.1, 10}, true}, 1.0},
      {"damping", MotionText::tr("Damping c"), NumberKind{"kg/s", {0, 1e9}, {0, 10}}, 0.0, false,
       when("system", {"spring"})},
      {"length", MotionText::tr("Length"), NumberKind{"m", {1e-6, 1e6}, {0.1, 10}, true}, 1.0, false,
       when("system", {"pendulum"})},
      {"gm", "GM", NumberKind{"m³/s²", {0, 1e25}, {0.1, 100}, true}, 1.0, false, when("system", {"orbit"})},
      {"release", MotionText::tr("Held for"), NumberKind{"s", {0, 1e10}, {0, 2}}, 0.0, false, isThrown},
      {"x0", MotionText::tr("Initial x"), position, 0.0, false, hasPosition},
      {"y0", MotionText::tr("Initial y"), position, 0.0, false, inSpace},
      {"z0", MotionText::tr("Initial z"), position, 0.0, false, inSpace},
      {"vx0", MotionText::tr("Initial vx"), velocity, 0.0, false, hasPosition},
      {"vy0", MotionText::tr("Initial vy"), velocity, 0.0, false, inSpace},
      {"vz0", MotionText::tr("Initial vz"), velocity, 0.0, false, inSpace},
  };
}

}  // namespace

LabSpec describeIntegrators() {
  LabSpec spec;
  spec.id = "integrators";
  spec.title = MotionText::tr("Integrators");
  spec.summary = MotionText::tr("Race five numerical methods against the exact motion.");
  for (const auto& group : {runParameters(), displayParameters(), bodyParameters()})
    spec.parameters.insert(spec.parameters.end(), group.begin(), group.end());
  spec.views.clear();  // the pictures start with the scene
  spec.addViews(pictureOptions());
  spec.addViews(chartOptions());
  spec.opening = {{"x0", 1.0}};
  spec.checkScene = checkRun;
  spec.script = motionScript;
  return spec;
}

}  // namespace rebond
