#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_lab.h"
#include "views/labs/integrators/integrators_meanings.h"
#include "views/labs/integrators/integrators_scenes.h"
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
  if (hasGround(scene) && scene.get(IntegratorsKey::y0) < 0)
    throw InputError(MotionText::tr(
        "The body would start under the ground. Raise y0 to 0 or more, or turn the ground off."));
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
          {"cost", MotionText::tr("Cost")},
          {"energies", MotionText::tr("Energies, in joules")},
          {"acceleration", MotionText::tr("Acceleration")},
          {"residuals", MotionText::tr("Residuals")}};
}

std::vector<Option> pictureOptions() {
  return {{"scene", MotionText::tr("Scene")},
          {"chronophotography", MotionText::tr("Chronophotography")},
          {"space", MotionText::tr("In three dimensions")}};
}

bool isSpatial(const Scene& scene) {
  return !when(IntegratorsKey::system, {"spring", "pendulum", "first-order"})(scene);
}

bool hasPosition(const Scene& scene) {
  return isSpatial(scene) || scene.get(IntegratorsKey::system) == "spring";
}

NumberKind positionKind() {
  return {.unit = "m", .allowed = {-1e13, 1e13}, .slider = {-10, 10}};
}

NumberKind velocityKind() {
  return {.unit = "m/s", .allowed = {-1e9, 1e9}, .slider = {-20, 20}};
}

FormulaKind solutionKind() {
  return {.variables = {"t", "g", "mass"}, .mayBeEmpty = true};
}

/// The system with its step, its start and its constants.
std::vector<ParameterSpec> systemParameters() {
  const ChoiceKind systems{
      {{"projectile", MotionText::tr("Projectile"), launch({0, 0}, {8, 9}, 2)},
       {"linear-drag", MotionText::tr("Linear drag"),
        launch({0, 0}, {12, 12}, 2, {IntegratorsKey::drag.is(1.0)})},
       {"spring", MotionText::tr("Spring"), launch({1, 0}, {0, 0}, 6)},
       {"quadratic-drag", MotionText::tr("Quadratic drag"),
        launch({0, 0}, {14, 14}, 2.2, {IntegratorsKey::drag.is(0.1)})},
       {"pendulum", MotionText::tr("Pendulum"), {IntegratorsKey::duration.is(6.0)}},
       {"orbit", MotionText::tr("Orbit"), launch({1, 0}, {0, 1.15}, 12, {IntegratorsKey::gm.is(1.0)})},
       {"custom", MotionText::tr("Your own force"),
        launch({1, 0}, {0, 1}, 6, {IntegratorsKey::ax.is("-x"), IntegratorsKey::ay.is("-4*y")})},
       {"first-order",
        "y′ = f(t, y)",
        {IntegratorsKey::y0.is(0.0), IntegratorsKey::duration.is(3.0), IntegratorsKey::h.is(0.25),
         IntegratorsKey::methods.is({"euler"}), CommonKey::charts.is({"position"})}}}};
  const FormulaKind acceleration{accelerationVariables() + QStringList{"g", "mass"}};
  const Condition isCustom = when(IntegratorsKey::system, {"custom"});
  const Condition hasDrag = when(IntegratorsKey::system, {"linear-drag", "quadratic-drag"});
  return {
      ChoiceParameter{.key = IntegratorsKey::system,
                      .label = MotionText::tr("System"),
                      .kind = systems,
                      .byDefault = "spring",
                      .rank = Rank::First},
      NumberParameter{
          .key = IntegratorsKey::h,
          .label = MotionText::tr("Time step h"),
          .kind = {.unit = "s", .allowed = {1e-9, 1e7}, .slider = {0.001, 0.5}, .logarithmic = true},
          .byDefault = 1.0 / 30,
          .rank = Rank::First,
          .symbol = "h"},
      ConstantsParameter{.key = IntegratorsKey::constants,
                         .label = MotionText::tr("Constants"),
                         .rank = Rank::First,
                         .matters = isTyped},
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

                       .matters = isCustom},
      FormulaParameter{.key = IntegratorsKey::slope,
                       .label = "y′",
                       .kind = {.variables = {"t", "y", "g", "mass"}},
                       .byDefault = "1-y",
                       .rank = Rank::First,
                       .matters = isFirstOrder},
      FormulaParameter{.key = IntegratorsKey::yExact,
                       .label = MotionText::tr("Your y(t)"),
                       .kind = solutionKind(),
                       .matters = isTyped},
      NumberParameter{.key = IntegratorsKey::launchSpeed,
                      .label = MotionText::tr("Speed"),
                      .kind = {.unit = "m/s", .allowed = {0, 1e9}, .slider = {0, 30}},
                      .rank = Rank::First,
                      .matters = isThrown,
                      .symbol = "v₀",
                      .derivation = launchSpeed()},
      NumberParameter{.key = IntegratorsKey::launchAngle,
                      .label = MotionText::tr("Angle"),
                      .kind = {.unit = "°", .allowed = {-360, 360}, .slider = {-90, 90}},
                      .rank = Rank::First,
                      .matters = isThrown,
                      .symbol = "α",
                      .derivation = launchAngle()},
      NumberParameter{.key = IntegratorsKey::x0,
                      .label = MotionText::tr("Initial x"),
                      .kind = positionKind(),
                      .byDefault = 0.0,
                      .rank = Rank::First,
                      .matters = hasPosition,
                      .symbol = "x₀"},
      NumberParameter{.key = IntegratorsKey::y0,
                      .label = MotionText::tr("Initial y"),
                      .kind = positionKind(),
                      .byDefault = 0.0,
                      .rank = Rank::First,
                      .matters = std::not_fn(when(IntegratorsKey::system, {"spring", "pendulum"})),
                      .symbol = "y₀"},
      NumberParameter{.key = IntegratorsKey::vx0,
                      .label = MotionText::tr("Initial vx"),
                      .kind = velocityKind(),
                      .byDefault = 0.0,
                      .rank = Rank::First,
                      .matters = hasPosition,
                      .symbol = QString("v₀") + subscriptMark + 'x'},
      NumberParameter{.key = IntegratorsKey::vy0,
                      .label = MotionText::tr("Initial vy"),
                      .kind = velocityKind(),
                      .byDefault = 0.0,
                      .rank = Rank::First,
                      .matters = isSpatial,
                      .symbol = QString("v₀") + subscriptMark + 'y'},
      NumberParameter{.key = IntegratorsKey::angle0,
                      .label = MotionText::tr("Initial angle"),
                      .kind = {.unit = "°", .allowed = {-180, 180}, .slider = {-180, 180}},
                      .byDefault = toRadians(60),
                      .rank = Rank::First,
                      .matters = when(IntegratorsKey::system, {"pendulum"}),
                      .symbol = "θ₀"},
      NumberParameter{.key = IntegratorsKey::spin0,
                      .label = MotionText::tr("Initial spin"),
                      .kind = {.unit = "°/s", .allowed = {-1e6, 1e6}, .slider = {-400, 400}},
                      .matters = when(IntegratorsKey::system, {"pendulum"}),
                      .symbol = "ω₀"},
      SwitchParameter{
          .key = IntegratorsKey::ground,
          .label = MotionText::tr("Ground at y = 0"),
          .rank = Rank::First,
          .matters = [isCustom](const Scene& scene) { return isThrown(scene) || isCustom(scene); }},
      NumberParameter{.key = IntegratorsKey::stiffness,
                      .label = MotionText::tr("Stiffness k"),
                      .kind = {.unit = "N/m", .allowed = {0, 1e9}, .slider = {1, 1000}, .logarithmic = true},
                      .byDefault = 9.87,
                      .rank = Rank::First,
                      .matters = when(IntegratorsKey::system, {"spring"}),
                      .symbol = "k"},
      NumberParameter{.key = IntegratorsKey::damping,
                      .label = MotionText::tr("Damping c"),
                      .kind = {.unit = "kg/s", .allowed = {0, 1e9}, .slider = {0, 10}},
                      .byDefault = 0.0,
                      .matters = when(IntegratorsKey::system, {"spring"}),
                      .symbol = "c"},
      NumberParameter{.key = IntegratorsKey::length,
                      .label = MotionText::tr("Length"),
                      .kind = {.unit = "m", .allowed = {1e-6, 1e6}, .slider = {0.1, 10}, .logarithmic = true},
                      .byDefault = 1.0,
                      .rank = Rank::First,
                      .matters = when(IntegratorsKey::system, {"pendulum"})},
      NumberParameter{
          .key = IntegratorsKey::gm,
          .label = "GM",
          .kind = {.unit = "m³/s²", .allowed = {0, 1e25}, .slider = {0.1, 100}, .logarithmic = true},
          .byDefault = 1.0,
          .rank = Rank::First,
          .matters = when(IntegratorsKey::system, {"orbit"})},
      NumberParameter{
          .key = IntegratorsKey::mass,
          .label = MotionText::tr("Mass m"),
          .kind = {.unit = "kg", .allowed = {1e-9, 1e30}, .slider = {0.1, 10}, .logarithmic = true},
          .byDefault = 1.0,
          .matters = std::not_fn(isFirstOrder),
          .symbol = "m"},
      NumberParameter{
          .key = IntegratorsKey::drag,
          .label = MotionText::tr("Drag b"),
          .kind = {.unit = "kg/s", .allowed = {0, 1e9}, .slider = {0.01, 10}, .logarithmic = true},
          .byDefault = 1.0,
          .rank = Rank::First,
          .matters = hasDrag,
          .symbol = "b"},
      NumberParameter{.key = IntegratorsKey::fluidDensity,
                      .label = MotionText::tr("ρ of the fluid"),
                      .kind = {.unit = "kg/m³", .allowed = {0, 1e6}, .slider = {0, 2000}},
                      .rank = Rank::First,
                      .matters = hasDrag},
      NumberParameter{.key = IntegratorsKey::density,
                      .label = MotionText::tr("ρ of the body"),
                      .kind = {.unit = "kg/m³", .allowed = {1e-3, 1e6}, .slider = {100, 10'000}},
                      .byDefault = 2500.0,
                      .rank = Rank::First,
                      .matters =
                          [hasDrag](const Scene& scene) {
                            return hasDrag(scene) && scene.get(IntegratorsKey::fluidDensity) > 0;
                          }},
      SwitchParameter{
          .key = IntegratorsKey::asymptote, .label = MotionText::tr("Terminal velocity"), .matters = hasDrag},
      NumberParameter{.key = IntegratorsKey::g,
                      .label = MotionText::tr("Gravity g"),
                      .kind = {.unit = "m/s²", .allowed = {-1e6, 1e6}, .slider = {0, 25}},
                      .byDefault = 9.81,
                      .matters = usesGravity,
                      .symbol = "g"},
  };
}

std::vector<ParameterSpec> runParameters() {
  ChoiceKind methods{.options = {}, .mayBeEmpty = true};
  for (const MethodInfo& info : methodInfos)
    methods.options.push_back({info.id, MotionText::tr(info.name)});
  return {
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
                      .byDefault = "scene",
                      .matters = std::not_fn(isFirstOrder)},
      ListParameter{.key = IntegratorsKey::arrows,
                    .label = MotionText::tr("Arrows"),
                    .kind = arrows,
                    .matters =
                        [](const Scene& scene) {
                          return scene.get(IntegratorsKey::picture) == "scene" && !isFirstOrder(scene);
                        }},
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
      NumberParameter{.key = IntegratorsKey::flash,
                      .label = MotionText::tr("Δv built at M"),
                      .kind = {.allowed = {0, 60}, .slider = {0, 20}, .isWhole = true},
                      .byDefault = 2.0,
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
      NumberParameter{
          .key = IntegratorsKey::accuracy,
          .label = MotionText::tr("Accuracy"),
          .kind = {.unit = "m", .allowed = {1e-12, 1e6}, .slider = {1e-6, 1}, .logarithmic = true},
          .byDefault = 0.01,
          .matters = [](const Scene& scene) { return scene.lists(CommonKey::charts, "cost"); }},
      SwitchParameter{.key = IntegratorsKey::progressive, .label = MotionText::tr("Draw as time goes")},
      SwitchParameter{.key = IntegratorsKey::byHand, .label = MotionText::tr("Table by hand")},
      NumberParameter{.key = IntegratorsKey::tableRows,
                      .label = MotionText::tr("Rows"),
                      .kind = {.allowed = {1, limits::tableRows}, .slider = {2, 40}, .isWhole = true},
                      .byDefault = 5.0,
                      .matters = when(IntegratorsKey::byHand)},
  };
}

std::vector<ParameterSpec> rarerParameters() {
  const Condition isCustom = when(IntegratorsKey::system, {"custom"});
  return {
      ChoiceParameter{.key = IntegratorsKey::component,
                      .label = MotionText::tr("Component"),
                      .kind = {.options = {{"x", "x"}, {"y", "y"}, {"z", "z"}}},
                      .byDefault = "y",
                      .matters = isSpatial},
      FormulaParameter{.key = IntegratorsKey::xExact,
                       .label = MotionText::tr("Your x(t)"),
                       .kind = solutionKind(),
                       .matters = isCustom},
      FormulaParameter{.key = IntegratorsKey::zExact,
                       .label = MotionText::tr("Your z(t)"),
                       .kind = solutionKind(),
                       .matters = isCustom},
      NumberParameter{.key = IntegratorsKey::release,
                      .label = MotionText::tr("Held for"),
                      .kind = {.unit = "s", .allowed = {0, 1e10}, .slider = {0, 2}},
                      .byDefault = 0.0,
                      .matters = isThrown},
      NumberParameter{.key = IntegratorsKey::z0,
                      .label = MotionText::tr("Initial z"),
                      .kind = positionKind(),
                      .byDefault = 0.0,
                      .matters = isSpatial},
      NumberParameter{.key = IntegratorsKey::vz0,
                      .label = MotionText::tr("Initial vz"),
                      .kind = velocityKind(),
                      .byDefault = 0.0,
                      .matters = isSpatial},
  };
}

QStringList namesUsedBy(const LabSpec& lab) {
  QStringList names = accelerationVariables();
  for (const ParameterSpec& spec : lab.parameters)
    names << QString::fromStdString(spec.id);
  for (const Meaning& meaning : integratorsMeanings)
    names << meaning.id;
  for (const QString& owner : names.filter("_*")) {
    for (const QString& owned : names.filter("*_"))
      names << owner.chopped(2) + owned.mid(1);
  }
  return names << "speed" << "terminal_velocity";
}

}  // namespace

LabSpec describeIntegrators() {
  LabSpec spec;
  spec.id = "integrators";
  spec.title = MotionText::tr("Integrators");
  spec.summary = MotionText::tr("Race five numerical methods against the exact motion.");
  for (const auto& group : {systemParameters(), runParameters(), displayParameters(), rarerParameters()})
    spec.parameters.insert(spec.parameters.end(), group.begin(), group.end());
  spec.views.clear();  // the pictures start with the scene
  spec.addViews(pictureOptions());
  for (ViewSpec& view : spec.views)
    view.kind = ViewSpec::Kind::Picture;
  spec.addViews(chartOptions());
  spec.setViewKind("convergence", ViewSpec::Kind::LogarithmicChart);
  spec.views.push_back({"table", MotionText::tr("Table by hand"), ViewSpec::Kind::Table});
  spec.opening = {IntegratorsKey::x0.is(1.0)};
  spec.checkScene = checkRun;
  spec.script = motionScript;
  spec.meanings = withCommonMeanings(integratorsMeanings);
  std::get<ConstantsKind>(
      std::ranges::find(spec.parameters, IntegratorsKey::constants.id, &ParameterSpec::id)->kind)
      .taken = namesUsedBy(spec);
  spec.adapt = adaptToSystem;
  spec.suit = suitMotion;
  spec.presets = motionPresets();
  spec.measuring = motionMeasuring();
  using Key = IntegratorsKey;
  spec.forDisplay =
      idsOf(Key::follow, Key::picture, Key::arrows, Key::vectors, Key::flash, Key::azimuth, Key::elevation,
            Key::progressive, Key::byHand, Key::tableRows, Key::component, Key::asymptote, Key::accuracy);
  spec.numerical = idsOf(Key::h, Key::methods);
  spec.exactSeries << "solution" << "kinetic" << "potential" << "mechanical" << "velocity" << "change";
  return spec;
}

}  // namespace rebond
