#include "views/labs/integrators/integrators_scenes.h"

#include <QRegularExpression>

#include "lessons/scene/constants.h"
#include "lessons/text/numbers.h"
#include "model/core/rounding.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

using MotionKey = IntegratorsKey;

constexpr double longestFlight = 100;  // s, of the duration that a ground is given: the run ends on landing

Vec2 launchVelocity(const Scene& scene) {
  return scene.get(PointKey{MotionKey::vx0, MotionKey::vy0});
}

/// What was typed comes back, without the rounding of a sine and a cosine.
double tidied(double value) {
  return QString::number(value, 'g', 13).toDouble();
}

void launch(Scene& scene, double speed, double angle) {
  const Vec2 velocity = speed * direction(angle);
  scene.set(MotionKey::vx0, velocity.x + 0.0);
  scene.set(MotionKey::vy0, velocity.y + 0.0);
}

void keepThrow(const Scene& before, Scene& after) {
  for (const NumberKey key :
       {MotionKey::x0, MotionKey::y0, MotionKey::vx0, MotionKey::vy0, MotionKey::duration})
    after.set(key, before.get(key));
  // As much air for a marble as for a kilogram.
  if (after.get(MotionKey::system) != "projectile")
    after.set(MotionKey::drag,
              std::min(1e9, tidied(after.get(MotionKey::drag) * after.get(MotionKey::mass))));
}

void suitSystem(const Scene& before, Scene& after) {
  if (isThrown(before) && isThrown(after)) {
    keepThrow(before, after);
  } else {
    after.set(MotionKey::ground, false);
    if (!Interval{0.1, 10}.contains(after.get(MotionKey::mass)))
      after.set(MotionKey::mass, 1);
    if (isThrown(after))
      after.set(MotionKey::component, "y");
  }
  after.set(MotionKey::asymptote, after.get(MotionKey::system).ends_with("-drag"));
  const double duration = after.get(MotionKey::duration);
  if (!Interval{4, 1e6}.contains(duration / after.get(MotionKey::h)) && duration > 0)
    after.set(MotionKey::h, Interval{1, 1e4}.contains(duration)
                                ? 1.0 / 30
                                : Interval{1e-9, 1e7}.clamp(roundStep(duration / 100)));
}

/// With a ground, any flight is seen to its end. Without, the run stops about where the ground was.
void suitGround(const Scene& before, Scene& after) {
  const double duration = before.get(MotionKey::duration);
  const double h = before.get(MotionKey::h);
  if (hasGround(after) && isThrown(after)) {
    after.set(MotionKey::duration, std::max(duration, std::min(longestFlight, 1e6 * h)));
  } else if (isThrown(before) && duration == longestFlight) {
    const System system = systemOf(before);
    const std::optional<TrueFlight> flight = flightOf(system, initialStateOf(before, system), duration);
    if (flight && flight->time > h)
      after.set(MotionKey::duration,
                rounded(flight->time + before.get(MotionKey::release), roundStep(flight->time / 50)));
  }
}

Parameters withLaunch(Parameters parameters, double speed, double degrees) {
  const Vec2 velocity = speed * direction(toRadians(degrees));
  parameters.insert({MotionKey::x0.is(0.0), MotionKey::vx0.is(velocity.x), MotionKey::vy0.is(velocity.y)});
  return parameters;
}

}  // namespace

Derivation launchSpeed() {
  return {[](const Scene& scene) { return tidied(length(launchVelocity(scene))); },
          [](Scene& scene, double speed) { launch(scene, speed, angleOf(launchVelocity(scene))); },
          idsOf(MotionKey::vx0, MotionKey::vy0)};
}

Derivation launchAngle() {
  return {[](const Scene& scene) { return toRadians(tidied(toDegrees(angleOf(launchVelocity(scene))))); },
          [](Scene& scene, double angle) { launch(scene, length(launchVelocity(scene)), angle); },
          idsOf(MotionKey::vx0, MotionKey::vy0)};
}

bool usesGravity(const Scene& scene) {
  static const QRegularExpression named(R"(\bg\b)", QRegularExpression::CaseInsensitiveOption);
  const auto names = [&](FormulaKey key) { return QString::fromStdString(scene.get(key)).contains(named); };
  if (isTyped(scene))
    return isFirstOrder(scene) ? names(MotionKey::slope)
                               : std::ranges::any_of(MotionKey::accelerations, names);
  return isThrown(scene) || scene.get(MotionKey::system) == "pendulum";
}

void adaptToSystem(const Scene& scene, std::vector<ParameterSpec>& specs) {
  const auto find = [&](const auto& key) { return std::ranges::find(specs, key.id, &ParameterSpec::id); };
  const auto number = [&](NumberKey key) -> NumberKind& { return std::get<NumberKind>(find(key)->kind); };
  const std::string& system = scene.get(MotionKey::system);
  number(MotionKey::drag).unit = system == "quadratic-drag" ? "kg/m" : "kg/s";
  if (system == "pendulum")
    number(MotionKey::accuracy).unit = "rad";
  if (system.ends_with("-drag"))
    find(MotionKey::mass)->rank = Rank::First;
  for (const NumberKey key : {MotionKey::x0, MotionKey::vx0, MotionKey::vy0})
    find(key)->rank = isThrown(scene) ? Rank::UnderMore : Rank::First;
  find(MotionKey::ground)->rank = isThrown(scene) ? Rank::First : Rank::UnderMore;
  find(MotionKey::byHand)->rank = scene.get(MotionKey::methods).size() == 1 ? Rank::First : Rank::UnderMore;
  find(MotionKey::tableRows)->rank = find(MotionKey::byHand)->rank;
  if (isFirstOrder(scene)) {
    for (const NumberKey key : {MotionKey::h, MotionKey::duration, MotionKey::y0, MotionKey::accuracy})
      number(key).unit.clear();
    find(MotionKey::yExact)->rank = Rank::First;
  }

  const std::vector<ParameterSpec> constants = constantParameters(scene, MotionKey::constants, isTyped);
  for (ParameterSpec& spec : specs) {
    auto* formula = std::get_if<FormulaKind>(&spec.kind);
    if (!formula)
      continue;
    formula->takesConstants = true;
    for (const ParameterSpec& constant : constants)
      formula->variables << QString::fromStdString(constant.id);
  }
  specs.insert(find(MotionKey::constants) + 1, constants.begin(), constants.end());
}

void suitMotion(const Scene& before, Scene& after) {
  if (before.get(MotionKey::system) != after.get(MotionKey::system))
    suitSystem(before, after);
  else if (hasGround(before) != hasGround(after))
    suitGround(before, after);
}

std::vector<Option> motionPresets() {
  using Key = MotionKey;
  const auto system = [](const char* id) { return Key::system.is(id); };
  const auto charts = [](Choices ids) { return CommonKey::charts.is(std::move(ids)); };
  const auto alone = Key::methods.is({});
  return {
      {"throw", MotionText::tr("A throw to the ground"),
       withLaunch({system("projectile"), Key::y0.is(1.5), Key::ground.is(true),
                   Key::duration.is(longestFlight), alone, charts({"energies"})},
                  10, 45)},
      {"marble", MotionText::tr("A marble in oil"),
       withLaunch({system("linear-drag"), Key::y0.is(0.3), Key::mass.is(0.0044), Key::drag.is(0.07),
                   Key::density.is(2500.0), Key::fluidDensity.is(920.0), Key::asymptote.is(true),
                   Key::h.is(0.02), Key::duration.is(0.4), Key::methods.is({"euler"}), charts({"velocity"})},
                  0, 0)},
      {"pendulum",
       MotionText::tr("A pendulum"),
       {system("pendulum"), Key::angle0.is(toRadians(10)), alone, charts({"position"})}},
      {"by-hand", MotionText::tr("Euler by hand"),
       withLaunch(
           {system("projectile"), Key::y0.is(20.0), Key::g.is(10.0), Key::h.is(0.5), Key::duration.is(2.0),
            Key::methods.is({"euler"}), Key::byHand.is(true), charts({"position"})},
           0, 0)},
      {"resonance",
       MotionText::tr("Resonance"),
       {system("custom"),
        Key::constants.is(QString("w = %1 rad/s; w0 = 2 rad/s; k = %2 s⁻¹")
                              .arg(significant(1.2), significant(0.2))
                              .toStdString()),
        Key::ax.is("-w0^2*x - k*vx + cos(w*t)"), Key::x0.is(0.0), Key::component.is("x"),
        Key::duration.is(60.0), alone, charts({"position"})}},
      {"earth",
       MotionText::tr("The Earth around the Sun"),
       {system("orbit"), Key::gm.is(1.32712e20), Key::mass.is(5.972e24), Key::x0.is(1.47098e11),
        Key::vy0.is(30'286.6), Key::h.is(86'400.0), Key::duration.is(366 * 86'400.0),
        Key::methods.is({"verlet"}), charts({"position"})}}};
}

}  // namespace rebond
