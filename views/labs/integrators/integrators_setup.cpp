#include "views/labs/integrators/integrators_setup.h"

#include "lessons/text/formula.h"
#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

QString componentName(Component component) {
  return QChar('x' + static_cast<int>(component));
}

Custom customOf(const Scene& scene) {
  const QStringList names = accelerationVariables();
  std::vector<Expression> typed;
  std::vector<std::shared_ptr<Formula>> formulas;
  for (const FormulaKey key : {IntegratorsKey::ax, IntegratorsKey::ay, IntegratorsKey::az}) {
    typed.push_back(parseFormula(QString::fromStdString(scene.get(key)), names));
    formulas.push_back(std::make_shared<Formula>(typed.back(), names));
  }
  Custom custom{scene.get(IntegratorsKey::mass), [formulas](double t, Vec3 x, Vec3 v) {
                  const std::array values{t, x.x, x.y, x.z, v.x, v.y, v.z};
                  return Vec3{(*formulas[0])(values), (*formulas[1])(values), (*formulas[2])(values)};
                }};
  if (const std::optional<Expression> regime = regimeOf(typed, names.mid(4))) {
    custom.regime = [formula = std::make_shared<Formula>(*regime, names.first(4))](double t, Vec3 x) {
      return (*formula)(std::array{t, x.x, x.y, x.z});
    };
  }
  return custom;
}

System systemOf(const Scene& scene) {
  const std::string& system = scene.get(IntegratorsKey::system);
  const double mass = scene.get(IntegratorsKey::mass);
  const double g = scene.get(IntegratorsKey::g);
  if (system == "projectile")
    return Projectile{mass, g};
  if (system == "linear-drag")
    return LinearDrag{mass, g, scene.get(IntegratorsKey::drag)};
  if (system == "quadratic-drag")
    return QuadraticDrag{mass, g, scene.get(IntegratorsKey::drag)};
  if (system == "spring")
    return Spring{mass, scene.get(IntegratorsKey::stiffness), scene.get(IntegratorsKey::damping)};
  if (system == "pendulum")
    return Pendulum{mass, g, scene.get(IntegratorsKey::length)};
  if (system == "orbit")
    return Orbit{mass, scene.get(IntegratorsKey::gm)};
  return customOf(scene);
}

State initialStateOf(const Scene& scene) {
  if (scene.get(IntegratorsKey::system) == "pendulum")
    return {{scene.get(IntegratorsKey::angle0), 0, 0}, {}};
  if (scene.get(IntegratorsKey::system) == "spring")
    return {{scene.get(IntegratorsKey::x0), 0, 0}, {scene.get(IntegratorsKey::vx0), 0, 0}};
  return {{scene.get(IntegratorsKey::x0), scene.get(IntegratorsKey::y0), scene.get(IntegratorsKey::z0)},
          {scene.get(IntegratorsKey::vx0), scene.get(IntegratorsKey::vy0), scene.get(IntegratorsKey::vz0)}};
}

}  // namespace

IntegratorsSetup::IntegratorsSetup(Scene shown)
    : scene(std::move(shown)),
      system(systemOf(scene)),
      start(initialStateOf(scene)),
      h(scene.get(IntegratorsKey::h)),
      ticks(std::llround(scene.get(IntegratorsKey::duration) / h)),
      initialEnergy(energyOf(system, start)) {
  for (const std::string& id : scene.get(IntegratorsKey::methods)) {
    methods.push_back(
        static_cast<Method>(std::ranges::find(methodInfos, id, &MethodInfo::id) - methodInfos.begin()));
    if (followed == 0 || id == scene.get(IntegratorsKey::follow))
      followed = methods.size();
  }
  if (dimensions() == 3)
    component = static_cast<Component>(scene.get(IntegratorsKey::component)[0] - 'x');
  if (isThrown(scene))
    heldTicks = static_cast<Tick>(
        std::min(std::round(scene.get(IntegratorsKey::release) / h), static_cast<double>(ticks + 1)));
  // Kinetic and potential energy that cancel leave only rounding.
  if (std::abs(initialEnergy) <= 1e-13 * massOf(system) * dot(start.velocity, start.velocity))
    initialEnergy = 0;

  // Sixteen samples to a radian of swing keep the chords within a two-thousandth of the amplitude.
  const int samples =
      static_cast<int>(std::clamp(16 * duration() / timeScaleOf(system, start), 2'000.0, 100'000.0));
  TrueMotion motion(start);
  truth = sampleTruth(motion, duration() / samples, samples + 1);
  referenceStoppedAt = motion.stoppedAt();
  truePosition = curveOf([&](double, const State& state) { return state.position[component]; });
  trueVelocity = curveOf([&](double, const State& state) { return state.velocity[component]; });
  if (const FormulaKey key = IntegratorsKey::solutions.at(static_cast<std::size_t>(component));
      is<Custom>() && !scene.get(key).empty()) {
    typedSolution = std::make_shared<Formula>(QString::fromStdString(scene.get(key)), QStringList{"t"});
    typedPosition = curveOf([&](double t, const State&) { return (*typedSolution)(std::array{t}); });
  }
}

std::vector<State> IntegratorsSetup::sampleTruth(TrueMotion& motion, double interval, int count) const {
  std::vector<State> states;
  states.reserve(count);
  for (int i = 0; i < count; ++i) {
    const double inFlight = interval * i - static_cast<double>(heldTicks) * h;
    states.push_back(inFlight < 0 ? State{start.position, {}} : motion.at(system, inFlight));
  }
  return states;
}

QString lostTruthText(std::optional<double> stoppedAt) {
  return stoppedAt
             ? MotionText::tr(
                   "The reference cannot go on past t ≈ %1: the force is too abrupt there, or has no value.")
                   .arg(withUnit(significant(*stoppedAt, 3), "s"))
             : MotionText::tr("The motion blows up: the curve stops there.");
}

Curve IntegratorsSetup::curveOf(const std::function<double(double, const State&)>& value) const {
  std::vector<Vec2> points(truth.size());
  for (std::size_t i = 0; i < truth.size(); ++i) {
    const double t = duration() * static_cast<double>(i) / static_cast<double>(truth.size() - 1);
    points[i] = {t, value(t, truth[i])};
  }
  return rebond::curveOf(std::move(points));
}

const AccuracyStudy& IntegratorsSetup::study() const {
  return study_ ? *study_ : study_.emplace(system, start, std::max(duration(), h));
}

const AccuracyStudy::Convergence& IntegratorsSetup::convergenceOf(std::size_t track) const {
  if (!convergences_.contains(track))
    convergences_[track] = study().convergence(methods[track - 1]);
  return convergences_[track];
}

const AccuracyStudy::Cost& IntegratorsSetup::costOf(std::size_t track) const {
  if (!costs_.contains(track))
    costs_[track] = study().cost(methods[track - 1], scene.get(IntegratorsKey::accuracy));
  return costs_[track];
}

QString IntegratorsSetup::idOf(std::size_t track) const {
  if (track == 0)
    return hasClosedForm(system) ? "exact" : "reference";
  return methodInfos.at(static_cast<std::size_t>(methods[track - 1])).id;
}

SeriesName IntegratorsSetup::nameOf(std::size_t track) const {
  if (track == 0)
    return exactSeries(hasClosedForm(system) ? MotionText::tr("Exact") : MotionText::tr("Reference"));
  const MethodInfo& info = methodInfos.at(static_cast<std::size_t>(methods[track - 1]));
  return {info.id, MotionText::tr(info.name), info.look};
}

std::size_t IntegratorsSetup::column(std::size_t track, Quantity quantity, Component along) const {
  const std::size_t first = track * columnsPerTrack();
  if (quantity >= Quantity::Energy)
    return first + 2 * dimensions() + static_cast<std::size_t>(quantity) -
           static_cast<std::size_t>(Quantity::Energy);
  return first + (quantity == Quantity::Velocity ? dimensions() : 0) + static_cast<std::size_t>(along);
}

QString IntegratorsSetup::symbol(Quantity quantity, Component along) const {
  if (quantity == Quantity::Energy)
    return "E";
  if (quantity == Quantity::RelativeEnergy && initialEnergy == 0)
    return "E − E₀";
  if (quantity == Quantity::RelativeEnergy)
    return initialEnergy < 0 ? "E / |E₀|" : "E / E₀";
  if (is<Pendulum>())
    return quantity == Quantity::Velocity ? "ω" : "θ";
  return quantity == Quantity::Velocity ? 'v' + (subscriptMark + componentName(along)) : componentName(along);
}

QString IntegratorsSetup::unit(Quantity quantity) const {
  if (quantity == Quantity::Energy || quantity == Quantity::RelativeEnergy)
    return quantity == Quantity::Energy || initialEnergy == 0 ? "J" : "";
  return QString(is<Pendulum>() ? "rad" : "m") + (quantity == Quantity::Velocity ? "/s" : "");
}

QString IntegratorsSetup::heading(Quantity quantity) const {
  return symbol(quantity) + (unit(quantity).isEmpty() ? QString() : " (" + unit(quantity) + ')');
}

bool isThrown(const Scene& scene) {
  return scene.get(IntegratorsKey::system) == "projectile" ||
         scene.get(IntegratorsKey::system).ends_with("-drag");
}

QStringList accelerationVariables() {
  return {"t", "x", "y", "z", "vx", "vy", "vz"};
}

std::span<const State> MotionView::visibleTruth() const {
  const std::span all(setup.truth);
  return isProgressive() ? all.first(1 + (all.size() - 1) * now.ticks() / std::max<Tick>(setup.ticks, 1))
                         : all;
}

std::vector<Vec2> MotionView::visiblePath(std::size_t xColumn, std::size_t yColumn, double lostAt) const {
  const auto last = static_cast<double>(isProgressive() ? now.ticks() : setup.ticks);
  return history.path(xColumn, yColumn, static_cast<Tick>(std::min(last, std::round(lostAt / setup.h))));
}

}  // namespace rebond
