#include "views/labs/integrators/integrators_setup.h"

#include "lessons/text/formula.h"
#include "lessons/text/numbers.h"
#include "model/core/pulse.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

QString componentName(Component component) {
  return QChar('x' + static_cast<int>(component));
}

}  // namespace

IntegratorsSetup::IntegratorsSetup(Scene shown)
    : scene(std::move(shown)),
      system(systemOf(scene)),
      start(initialStateOf(scene, system)),
      h(scene.get(IntegratorsKey::h)),
      ticks(std::llround(scene.get(IntegratorsKey::duration) / h)),
      initialEnergy(energyOf(system, start)) {
  for (const std::string& id : scene.get(IntegratorsKey::methods)) {
    const auto method =
        static_cast<Method>(std::ranges::find(methodInfos, id, &MethodInfo::id) - methodInfos.begin());
    if (is<FirstOrder>() && !solvesFirstOrder(method)) {
      leftOut.push_back(method);
      continue;
    }
    methods.push_back(method);
    if (followed == 0 || id == scene.get(IntegratorsKey::follow))
      followed = methods.size();
  }
  if (dimensions() == 3)
    component = static_cast<Component>(scene.get(IntegratorsKey::component)[0] - 'x');
  if (is<FirstOrder>())
    component = Component::Y;
  heldTicks = static_cast<Tick>(std::min(heldTicksOf(scene), static_cast<double>(ticks + 1)));
  landsAt.assign(tracks(), infinity);
  if (hasGround(scene))
    land();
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
      isTyped(scene) && !scene.get(key).empty()) {
    typedSolution = formulaOf(scene, key, {"t"});
    typedPosition = curveOf([&](double t, const State&) { return (*typedSolution)(std::array{t}); });
  }
}

void IntegratorsSetup::land() {
  // A typed force costs much more to follow, and may keep the body up for ever.
  flight = flightOf(system, start, is<Custom>() ? std::max(100.0, 10 * duration()) : 1e10);
  Comparison trial = begin(methods);
  if (flight)
    landsAt[0] = static_cast<double>(heldTicks) * h + flight->time;
  const auto isFlying = [&] {
    // A method that has gone astray is not waited for.
    return trial.time() < landsAt[0] ||
           (trial.time() < 3 * (landsAt[0] + h) &&
            std::ranges::count(trial.runners(), infinity, &Comparison::Runner::landedAt) > 0);
  };
  for (; trial.ticks() < ticks && isFlying(); trial.advance())
    pulse();
  ticks = trial.ticks();
  std::ranges::transform(trial.runners(), landsAt.begin() + 1, &Comparison::Runner::landedAt);
}

Comparison IntegratorsSetup::begin(std::span<const Method> chosen) const {
  Comparison comparison(system, start, h, chosen, heldTicks);
  if (hasGround(scene))
    comparison.layGround(flight);
  return comparison;
}

Curve IntegratorsSetup::untilLanding(const Curve& curve, std::size_t track) const {
  const auto landed = std::ranges::lower_bound(*curve, landsAt[track], {}, &Vec2::x);
  if (landed == curve->end())
    return curve;
  std::vector<Vec2> flown(curve->begin(), landed + 1);
  flown.back().x = landsAt[track];
  return rebond::curveOf(std::move(flown));
}

std::array<double, 3> IntegratorsSetup::energiesOf(const State& state) const {
  const Vec3 velocity = inSpace(system, state).velocity;
  const double kinetic = massOf(system) * dot(velocity, velocity) / 2;
  const auto* pendulum = std::get_if<Pendulum>(&system);
  const double potential = energyOf(system, {state.position, {}}) +
                           (pendulum ? pendulum->mass * std::abs(pendulum->g) * pendulum->length : 0);
  return {kinetic, potential, kinetic + potential};
}

double IntegratorsSetup::accelerationAt(double t, const State& state) const {
  if (is<FirstOrder>())
    return notANumber;
  return t < (static_cast<double>(heldTicks) - 1e-9) * h ? 0 : accelerationOf(system, t, state)[component];
}

const MeasuredMotion& IntegratorsSetup::measured(const Measurements& measurements) const {
  return measured_ && measured_->source == measurements ? *measured_ : measured_.emplace(scene, measurements);
}

QString headingOf(const QString& symbol, const QString& unit) {
  return unit.isEmpty() ? symbol : symbol + " (" + unit + ')';
}

int timeDecimals(double h) {
  return h >= 100 ? 0 : std::clamp(1 - static_cast<int>(std::floor(std::log10(h))), 2, 10);
}

std::vector<State> IntegratorsSetup::sampleTruth(TrueMotion& motion, double interval, int count) const {
  std::vector<State> states;
  states.reserve(count);
  for (int i = 0; i < count; ++i) {
    const double inFlight = interval * i - static_cast<double>(heldTicks) * h;
    if (flight && inFlight >= flight->time - 1e-12 * interval)
      states.push_back(flight->landing);
    else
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
  return first + (quantity == Quantity::Velocity ? dimensions() : 0) +
         (dimensions() == 1 ? 0 : static_cast<std::size_t>(along));
}

QString IntegratorsSetup::symbol(Quantity quantity, Component along) const {
  if (quantity == Quantity::Energy)
    return "E";
  if (quantity == Quantity::RelativeEnergy && initialEnergy == 0)
    return "E − E₀";
  if (quantity == Quantity::RelativeEnergy)
    return initialEnergy < 0 ? "E / |E₀|" : "E / E₀";
  if (is<FirstOrder>())
    return quantity == Quantity::Velocity ? "y′" : "y";
  if (is<Pendulum>())
    return quantity == Quantity::Velocity ? "ω" : "θ";
  return quantity == Quantity::Velocity ? 'v' + (subscriptMark + componentName(along)) : componentName(along);
}

QString IntegratorsSetup::unit(Quantity quantity) const {
  if (is<FirstOrder>())
    return {};
  if (quantity == Quantity::Energy || quantity == Quantity::RelativeEnergy)
    return quantity == Quantity::Energy || initialEnergy == 0 ? "J" : "";
  return QString(is<Pendulum>() ? "rad" : "m") + (quantity == Quantity::Velocity ? "/s" : "");
}

QString IntegratorsSetup::heading(Quantity quantity) const {
  return headingOf(symbol(quantity), unit(quantity));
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
