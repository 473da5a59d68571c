#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

/// Up to this mass, in kilograms, force arrows grow with it. A fixed scale shows that weight does, and g does
/// not.
constexpr double heaviestToScale = 2;

constexpr std::size_t sampledIntervals = 50;  // of the run, to choose the scales
// What an arrow of the full reach stands for, in average forces.
constexpr double fullWeight = 1 / 1.4;
constexpr double fullForce = 1.3;
constexpr double fullAcceleration = 2.2;  // over the mass; shorter than the force, so as not to hide it
// In reaches.
constexpr double shortestArrow = 0.01;
constexpr double longestArrow = 20;
constexpr double roomForLabel = 1.25;  // in lengths of its arrow
constexpr double onlyRounding = 1e-12;

QString sizeOf(Vec3 vector, const char* unit) {
  return withUnit(significant(length(vector) < onlyRounding ? 0 : length(vector), 3), unit);
}

QString componentsOf(Vec3 vector, const char* unit) {
  const auto clean = [](double value) { return significant(std::abs(value) < onlyRounding ? 0 : value, 3); };
  QStringList components{clean(vector.x), clean(vector.y)};
  if (std::abs(vector.z) >= onlyRounding)
    components << clean(vector.z);
  return withUnit(tupleText(components), unit);
}

}  // namespace

QString forceName(Force::Kind kind) {
  switch (kind) {
    case Force::Kind::Weight: return MotionText::tr("weight");
    case Force::Kind::Drag: return MotionText::tr("drag");
    case Force::Kind::Spring: return MotionText::tr("spring");
    case Force::Kind::Tension: return MotionText::tr("tension");
    case Force::Kind::Attraction: return MotionText::tr("attraction");
    case Force::Kind::Hand: return MotionText::tr("hand");
    case Force::Kind::Buoyancy: return MotionText::tr("buoyancy");
    case Force::Kind::Typed: break;
  }
  return MotionText::tr("force");
}

void drawArrows(const MotionView& view, double reach, Vec2 aside, Drawing& drawing,
                std::optional<double> seconds) {
  const IntegratorsSetup& setup = view.setup;
  const Choices& chosen = setup.scene.get(IntegratorsKey::arrows);
  if (chosen.empty() || view.hasDiverged(0))
    return;
  const AsAnswer answer(drawing);
  // Each kind of arrow keeps one scale for the whole run, and the camera has room for all of it.
  const double mass = massOf(setup.system);
  const std::size_t stride = setup.truth.size() / sampledIntervals;
  std::vector<std::pair<State, std::vector<Force>>> samples;
  double fastest = 0;
  double strongest = 0;
  for (std::size_t i = 0; i < setup.truth.size() && isFinite(setup.truth[i]); i += stride) {
    const double t = setup.truePosition->at(i).x;
    const bool isHeld = t < static_cast<double>(setup.heldTicks) * setup.h;
    const auto& [state, forces] = samples.emplace_back(inSpace(setup.system, setup.truth[i]),
                                                       forcesOn(setup.system, t, setup.truth[i], isHeld));
    fastest = std::max(fastest, length(state.velocity));
    double largest = 0;
    for (const Force& force : forces)
      largest = std::max(largest, length(force.newtons));
    strongest += largest / (sampledIntervals +
                            1);  // on average, so that one violent instant does not shrink all the rest
  }
  const double forceScale =
      strongest * (setup.is<Projectile>() ? std::max(1.0, heaviestToScale / mass) * fullWeight : fullForce);

  const auto forEachArrow = [&](const State& state, const std::vector<Force>& forces, const auto& use) {
    const auto offer = [&](const char* id, Vec3 vector, double longest, double lane, Role role,
                           const QString& name, const char* unit) {
      const Vec2 from =
          (drawing.toScale ? onPlane(state.position)
                           : Vec2{aside.x == 0 ? state.position.x : 0, aside.y == 0 ? state.position.y : 0}) +
          lane * aside;
      const Vec2 to = from + reach / longest * onPlane(vector);
      if (std::ranges::count(chosen, id) > 0 && isFinite(to) && length(to - from) < longestArrow * reach)
        use(Arrow{from, to, {role, Stroke::Bold}}, vector, name, unit);
    };
    for (const Force& force : forces)
      offer("force", force.newtons, forceScale, 0, Role::Ink, forceName(force.kind), "N");
    offer("velocity", state.velocity, seconds ? reach / *seconds : fastest, 1, Role::Velocity, "v", "m/s");
    offer("acceleration", secondLaw(forces, mass), fullAcceleration * strongest / mass, -1,
          Role::Acceleration, "a", "m/s²");
  };
  for (const auto& [state, forces] : samples)
    forEachArrow(state, forces, [&](const Arrow& arrow, Vec3, const QString&, const char*) {
      drawing.keepInView(lerp(arrow.from, arrow.to, roomForLabel));
    });
  forEachArrow(inSpace(setup.system, view.now.truth()), view.forces(),
               [&](const Arrow& arrow, Vec3 vector, const QString& name, const char* unit) {
                 if (length(arrow.to - arrow.from) < shortestArrow * reach)
                   return;
                 drawing.add(arrow);
                 drawing.add(Label{arrow.to, MotionText::tr("%1: %2").arg(name, sizeOf(vector, unit)),
                                   arrow.style.tone, arrow.to - arrow.from, Label::Kind::Plain});
               });
}

void narrateForces(const MotionView& view, const Cue& cue, Frame& frame) {
  const double mass = massOf(view.setup.system);
  Recorder<ForceAdded, MassDivided> recorder;
  secondLaw(view.forces(), mass, recorder);
  const auto* inHand = recorder.selectInside(view.setup.scene.get(CommonKey::inside), cue.traceStep, frame);
  const auto& line = inHand ? *inHand : recorder.entries().back();  // at rest, it shows the result
  frame.source = line.source;
  if (view.hasDiverged(0))
    frame.caption = lostTruthText(view.now.referenceStoppedAt());
  else if (const auto* added = line.as<ForceAdded>())
    frame.caption = MotionText::tr("Add a force (%1): the sum is now %2.")
                        .arg(forceName(added->force.kind), componentsOf(added->total, "N"));
  else if (const auto* divided = line.as<MassDivided>(); view.now.isHeld())
    frame.caption =
        MotionText::tr("The hand cancels the weight: the forces add up to zero, and nothing moves.");
  else
    frame.caption = MotionText::tr("The forces add up to %1. Divided by %2, that gives a = %3.")
                        .arg(componentsOf(divided->total, "N"), withUnit(significant(mass), "kg"),
                             componentsOf(divided->acceleration, "m/s²"));
}

}  // namespace rebond
