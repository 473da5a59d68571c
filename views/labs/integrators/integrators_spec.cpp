#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_lab.h"
#include "views/labs/integrators/integrators_meanings.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

Parameters launch(Vec2 position, Vec2 velocity, double duration, Parameters more = {}) {
  more.insert({IntegratorsKey::x0.is(position.x), IntegratorsKey::y0.is(position.y),
               IntegratorsKey::vx0.is(velocity.x), IntegratorsKey::vy0.is(velocity.y),
               IntegratorsKey::duration.is(duration)});
  return more;
}

void checkRun(const Scene& scene) {
  checkTickCount(scene.get(IntegratorsKey::duration), scene.get(IntegratorsKey::h));
  if (scene.get(IntegratorsKey::system) == "orbit" &&
      std::hypot(scene.get(IntegratorsKey::x0), scene.get(IntegratorsKey::y0),
                 scene.get(IntegratorsKey::z0)) < limits::smallestSize)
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
       {"linear-drag", MotionText::tr("Linear drag"),
        launch({0, 0}, {12, 12}, 2, {IntegratorsKey::drag.is(1.0)})},
       {"spring", MotionText::tr("Spring"), launch({1, 0}, {0, 0}, 6)},
       {"quadratic-drag", MotionText::tr("Quadratic drag"),
        launch({0, 0}, {14, 14}, 2.2, {IntegratorsKey::drag.is(0.1)})},
       {"pendulum", MotionText::tr("Pendulum"), {IntegratorsKey::duration.is(6.0)}},
       {"orbit", MotionText::tr("Orbit"), launch({1, 0}, {0, 1.15}, 12)},
       {"custom", MotionText::tr("Your own force"),
        launch({1, 0}, {0, 1}, 6, {IntegratorsKey::ax.is("-x"), IntegratorsKey::ay.is("-4*y")})}}};
  ChoiceKind methods{.options = {}, .mayBeEmpty = true};
  for (const MethodInfo& info : methodInfos)
    methods.options.push_back({info.id, MotionText::tr(info.name)});
  const FormulaKind acceleration{accelerationVariables()};
  const Condition isCustom = when(IntegratorsKey::system, {"custom"});
  return {
      ChoiceParameter{.key = IntegratorsKey::system,
                      .label = MotionText::tr("System"),
                      .kind = systems,
                      .byDefault = "spring",
                      .rank = Rank::First},
      NumberParameter{
          .key = IntegratorsKey::h,
          .label = MotionText::tr("Step h"),
          .kind = {.unit = "s", .allowed = {1e-9, 1e7}, .slider = {0.001, 0.5}, .logarithmic = true},
          .byDefault = 1.0 / 30,
          .rank = Rank::First},
      NumberParameter{.key = IntegratorsKey::stiffness,
                      .label = MotionText::tr("Stiffness k"),
                      .kind = {.unit = "N/m", .allowed = {0, 1e9}, .slider = {1, 1000}, .logarithmic = true},
                      .byDefault = 9.87,
                      .rank = Rank::First,
                      .matters = when(IntegratorsKey::system, {"spring"})},
      NumberParameter{.key = IntegratorsKey::drag,
                      .label = MotionText::tr("Drag b"),
                      .kind = {.allowed = {0, 1e9}, .slider = {0.01, 10}, .logarithmic = true},
                      .byDefault = 1.0,
                      .rank = Rank::First,
                      .matters = when(IntegratorsKey::system, {"linear-drag", "quadratic-drag"})},
      NumberParameter{.key = IntegratorsKey::angle0,
                      .label = MotionText::tr("Initial angle"),
                      .kind = {.unit = "°", .allowed = {-180, 180}, .slider = {-180, 180}},
                      .byDefault = toRadians(60),
                      .rank = Rank::First,
                      .matters = when(IntegratorsKey::system, {"pendulum"})},
      FormulaParameter{.key = IntegratorsKey::ax,
                       .label = "ax (m/s²)",
                       .kind = acceleration,
                       .byDefault = "0",
                       .rank = Rank::First,
                       .matters = isCustom},
      FormulaParameter{.key = IntegratorsKey::ay,
                       .label = "ay (m/s²)",
                       .kind = acceleration,
                       .byDefault = "0",
                       .rank = Rank::First,
                       .matters = isCustom},
      FormulaParameter{.key = IntegratorsKey::az,
                       .label = "az (m/s²)",
                       .kind = acceleration,
                       .byDefault = "0",
                       .rank = Rank::First,
                       .matters = isCustom},
      NumberParameter{.key = IntegratorsKey::duration,
                      .label = MotionText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0, 1e10}, .slider = {0.1, 100}, .logarithmic = true},
                      .byDefault = 6.0,
                      .rank = Rank::First},
      ListParameter{.key = IntegratorsKey::methods,
                    .label = MotionText::tr("Methods"),
                    .kind = methods,
                    .byDefault = {"euler", "semi-implicit"},
                    .rank = Rank::First},
      chartsParameter(chartOptions(), Rank::First, {"position", "velocity"}),
      insideParameter(Rank::First),
      ChoiceParameter{
          .key = IntegratorsKey::follow,
          .label = MotionText::tr("Code shown"),
          .kind = {.options = methods.options},
          .byDefault = "euler",
          .matters = [](const Scene& scene) { return scene.get(IntegratorsKey::methods).size() > 1; }},
  };
}

std::vector<ParameterSpec> displayParameters() {
  const ChoiceKind arrows{.options = {{"force", MotionText::tr("Forces")},
                                      {"velocity", MotionText::tr("Velocity")},
                                      {"acceleration", MotionText::tr("Acceleration")}},
                          .mayBeEmpty = true};
  const ChoiceKind differences{
      {{"forward", MotionText::tr("Forward")}, {"centred", MotionText::tr("Centred")}}};
  const Condition hasFlashes = when(IntegratorsKey::picture, {"chronophotography"});
  const Condition isTurned = when(IntegratorsKey::picture, {"space"});
  return {
      ChoiceParameter{.key = IntegratorsKey::picture,
                      .label = MotionText::tr("Picture"),
                      .kind = {.options = pictureOptions()},
                      .byDefault = "scene"},
      ListParameter{.key = IntegratorsKey::arrows,
                    .label = MotionText::tr("Arrows"),
                    .kind = arrows,
                    .matters = when(IntegratorsKey::picture, {"scene"})},
      NumberParameter{.key = IntegratorsKey::interval,
                      .label = MotionText::tr("Flash interval"),
                      .kind = {.unit = "s", .allowed = {1e-9, 1e9}, .slider = {0.02, 1}, .logarithmic = true},
                      .byDefault = 0.2,
                      .matters = hasFlashes},
      ListParameter{.key = IntegratorsKey::vectors,
                    .label = MotionText::tr("Vectors"),
                    .kind = {.options = {{"velocity", "v"}, {"change", "Δv"}}, .mayBeEmpty = true},
                    .byDefault = {"velocity", "change"},
                    .matters = hasFlashes},
      ChoiceParameter{.key = IntegratorsKey::differences,
                      .label = MotionText::tr("Differences"),
                      .kind = differences,
                      .byDefault = "forward",
                      .matters = hasFlashes},
      NumberParameter{.key = IntegratorsKey::azimuth,
                      .label = MotionText::tr("Turn"),
                      .kind = {.unit = "°", .allowed = {-3600, 3600}, .slider = {-180, 180}},
                      .byDefault = toRadians(30),
                      .matters = isTurned},
      NumberParameter{.key = IntegratorsKey::elevation,
                      .label = MotionText::tr("Tilt"),
                      .kind = {.unit = "°", .allowed = {-90, 90}, .slider = {-90, 90}},
                      .byDefault = toRadians(20),
                      .matters = isTurned},
      NumberParameter{.key = IntegratorsKey::accuracy,
                      .label = MotionText::tr("Accuracy"),
                      .kind = {.allowed = {1e-12, 1e6}, .slider = {1e-6, 1}, .logarithmic = true},
                      .byDefault = 0.01,
                      .matters = [](const Scene& scene) { return scene.lists(CommonKey::charts, "cost"); }},
      SwitchParameter{.key = IntegratorsKey::progressive, .label = MotionText::tr("Draw as time goes")},
      SwitchParameter{.key = IntegratorsKey::byHand, .label = MotionText::tr("Table of first steps")},
  };
}

std::vector<ParameterSpec> bodyParameters() {
  const Condition inSpace = std::not_fn(when(IntegratorsKey::system, {"spring", "pendulum"}));
  const Condition hasPosition = std::not_fn(when(IntegratorsKey::system, {"pendulum"}));
  const Condition isCustom = when(IntegratorsKey::system, {"custom"});
  const NumberKind position{.unit = "m", .allowed = {-1e13, 1e13}, .slider = {-10, 10}};
  const NumberKind velocity{.unit = "m/s", .allowed = {-1e9, 1e9}, .slider = {-20, 20}};
  const FormulaKind solution{.variables = {"t"}, .mayBeEmpty = true};
  return {
      ChoiceParameter{.key = IntegratorsKey::component,
                      .label = MotionText::tr("Component"),
                      .kind = {.options = {{"x", "x"}, {"y", "y"}, {"z", "z"}}},
                      .byDefault = "y",
                      .matters = inSpace},
      FormulaParameter{.key = IntegratorsKey::xExact,
                       .label = MotionText::tr("Your x(t)"),
                       .kind = solution,
                       .matters = isCustom},
      FormulaParameter{.key = IntegratorsKey::yExact,
                       .label = MotionText::tr("Your y(t)"),
                       .kind = solution,
                       .matters = isCustom},
      FormulaParameter{.key = IntegratorsKey::zExact,
                       .label = MotionText::tr("Your z(t)"),
                       .kind = solution,
                       .matters = isCustom},
      NumberParameter{.key = IntegratorsKey::g,
                      .label = MotionText::tr("Gravity g"),
                      .kind = {.unit = "m/s²", .allowed = {-1e6, 1e6}, .slider = {0, 25}},
                      .byDefault = 9.81,
                      .matters = std::not_fn(when(IntegratorsKey::system, {"spring", "orbit", "custom"}))},
      NumberParameter{
          .key = IntegratorsKey::mass,
          .label = MotionText::tr("Mass m"),
          .kind = {.unit = "kg", .allowed = {1e-9, 1e30}, .slider = {0.1, 10}, .logarithmic = true},
          .byDefault = 1.0},
      NumberParameter{.key = IntegratorsKey::damping,
                      .label = MotionText::tr("Damping c"),
                      .kind = {.unit = "kg/s", .allowed = {0, 1e9}, .slider = {0, 10}},
                      .byDefault = 0.0,
                      .matters = when(IntegratorsKey::system, {"spring"})},
      NumberParameter{.key = IntegratorsKey::length,
                      .label = MotionText::tr("Length"),
                      .kind = {.unit = "m", .allowed = {1e-6, 1e6}, .slider = {0.1, 10}, .logarithmic = true},
                      .byDefault = 1.0,
                      .matters = when(IntegratorsKey::system, {"pendulum"})},
      NumberParameter{
          .key = IntegratorsKey::gm,
          .label = "GM",
          .kind = {.unit = "m³/s²", .allowed = {0, 1e25}, .slider = {0.1, 100}, .logarithmic = true},
          .byDefault = 1.0,
          .matters = when(IntegratorsKey::system, {"orbit"})},
      NumberParameter{.key = IntegratorsKey::release,
                      .label = MotionText::tr("Held for"),
                      .kind = {.unit = "s", .allowed = {0, 1e10}, .slider = {0, 2}},
                      .byDefault = 0.0,
                      .matters = isThrown},
      NumberParameter{.key = IntegratorsKey::x0,
                      .label = MotionText::tr("Initial x"),
                      .kind = position,
                      .byDefault = 0.0,
                      .matters = hasPosition},
      NumberParameter{.key = IntegratorsKey::y0,
                      .label = MotionText::tr("Initial y"),
                      .kind = position,
                      .byDefault = 0.0,
                      .matters = inSpace},
      NumberParameter{.key = IntegratorsKey::z0,
                      .label = MotionText::tr("Initial z"),
                      .kind = position,
                      .byDefault = 0.0,
                      .matters = inSpace},
      NumberParameter{.key = IntegratorsKey::vx0,
                      .label = MotionText::tr("Initial vx"),
                      .kind = velocity,
                      .byDefault = 0.0,
                      .matters = hasPosition},
      NumberParameter{.key = IntegratorsKey::vy0,
                      .label = MotionText::tr("Initial vy"),
                      .kind = velocity,
                      .byDefault = 0.0,
                      .matters = inSpace},
      NumberParameter{.key = IntegratorsKey::vz0,
                      .label = MotionText::tr("Initial vz"),
                      .kind = velocity,
                      .byDefault = 0.0,
                      .matters = inSpace},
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
  for (ViewSpec& view : spec.views)
    view.kind = ViewSpec::Kind::Picture;
  spec.addViews(chartOptions());
  spec.setViewKind("convergence", ViewSpec::Kind::LogarithmicChart);
  spec.opening = {IntegratorsKey::x0.is(1.0)};
  spec.checkScene = checkRun;
  spec.script = motionScript;
  spec.meanings = withCommonMeanings(integratorsMeanings);
  return spec;
}

}  // namespace rebond
