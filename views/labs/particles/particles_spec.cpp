#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "views/labs/particles/particles_keys.h"
#include "views/labs/particles/particles_lab.h"
#include "views/labs/particles/particles_meanings.h"
#include "views/labs/particles/particles_setup.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

constexpr unsigned mostParticles = 200'000;

void checkParticleCount(const Scene& scene) {
  double expected = 0;
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const ParticlesKey::OfEmitter& keys = ParticlesKey::ofEmitters.at(i);
    expected += scene.lists(ParticlesKey::emitters, effects.at(i).id)
                    ? scene.get(keys.rate) * scene.get(keys.life)
                    : 0;
  }
  if (expected > mostParticles)
    throw InputError(
        ParticleText::tr(
            "This would keep %1 particles alive, and the limit is %2. Lower a rate or a lifetime.")
            .arg(wholeNumber(static_cast<std::size_t>(expected)), wholeNumber(mostParticles)));
}

void addEmitterParameters(std::vector<ParameterSpec>& parameters) {
  struct Usual {
    double rate, life, speed, degrees, spread, drag, lift, x, y;
  };
  constexpr std::array usuals{
      Usual{70, 3.6, 1, 90, 45, 1.5, 1.15, 0.8, 1.2}, Usual{110, 6, 3, -90, 180, 14, 0, 4.2, 5.2},
      Usual{420, 0.8, 0.7, 90, 14, 2, 1.5, 0.8, 0.15}, Usual{600, 2.6, 9, 80, 5, 0.1, 0, -4.6, 0.1}};
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const ParticlesKey::OfEmitter& keys = ParticlesKey::ofEmitters.at(i);
    const Usual& usual = usuals.at(i);
    const auto add = [&](NumberKey key, const QString& label, const NumberKind& kind, double shown,
                         Rank rank = Rank::UnderMore) {
      parameters.push_back(
          NumberParameter{.key = key,
                          .label = label,
                          .kind = kind,
                          .byDefault = kind.toStored(shown),
                          .rank = rank,
                          .matters = [i](const Scene& scene) { return effectInHand(scene) == i; }});
    };
    add(keys.rate, ParticleText::tr("Birth rate"),
        {.unit = "s⁻¹", .allowed = {0, 50'000}, .slider = {1, 5'000}, .logarithmic = true}, usual.rate,
        Rank::First);
    add(keys.life, ParticleText::tr("Lifetime"), {.unit = "s", .allowed = {0.05, 30}, .slider = {0.1, 8}},
        usual.life, Rank::First);
    add(keys.speed, ParticleText::tr("Launch speed"), {.unit = "m/s", .allowed = {0, 100}, .slider = {0, 12}},
        usual.speed);
    add(keys.angle, ParticleText::tr("Direction"),
        {.unit = "°", .allowed = {-360, 360}, .slider = {-180, 180}}, usual.degrees);
    add(keys.spread, ParticleText::tr("Spread"), {.unit = "°", .allowed = {0, 180}, .slider = {0, 180}},
        usual.spread);
    // Past one over the step, drag would turn a particle round instead of slowing it.
    add(keys.drag, ParticleText::tr("Drag k"),
        {.unit = "s⁻¹", .allowed = {0, 1 / tickSeconds}, .slider = {0, 20}}, usual.drag);
    add(keys.lift, ParticleText::tr("Buoyancy / weight"), {.allowed = {0, 10}, .slider = {0, 2}}, usual.lift);
    add(keys.position.x, ParticleText::tr("Emitter x"),
        {.unit = "m", .allowed = {-100, 100}, .slider = {-6, 6}}, usual.x);
    add(keys.position.y, ParticleText::tr("Emitter y"),
        {.unit = "m", .allowed = {0.05, 100}, .slider = {0.05, 6}}, usual.y);
  }
}

}  // namespace

LabSpec describeParticles() {
  std::vector<Option> emitters;
  emitters.reserve(effects.size());
  for (std::size_t i = 0; i < effects.size(); ++i)
    emitters.push_back({effects.at(i).id, effectName(i)});
  const std::vector<Option> charts{{"count", ParticleText::tr("Live particles")},
                                   {"height", ParticleText::tr("Height")},
                                   {"velocity", ParticleText::tr("Velocity")}};
  LabSpec spec;
  spec.id = "particles";
  spec.title = ParticleText::tr("Particles");
  spec.summary = ParticleText::tr("Make fire, smoke, dust and water from one rule.");
  spec.parameters = {
      ListParameter{.key = ParticlesKey::emitters,
                    .label = ParticleText::tr("Emitters"),
                    .kind = {.options = emitters, .mayBeEmpty = true},
                    .byDefault = {"smoke", "dust", "fire", "fountain"},
                    .rank = Rank::First},
      SwitchParameter{.key = ParticlesKey::weight,
                      .label = particleForceName(ParticleForce::Weight),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = ParticlesKey::buoyancy,
                      .label = particleForceName(ParticleForce::Buoyancy),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{.key = ParticlesKey::drag,
                      .label = particleForceName(ParticleForce::Drag),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{
          .key = ParticlesKey::wind, .label = particleForceName(ParticleForce::Wind), .rank = Rank::First},
      NumberParameter{.key = ParticlesKey::windSpeed,
                      .label = ParticleText::tr("Wind speed"),
                      .kind = {.unit = "m/s", .allowed = {-50, 50}, .slider = {-4, 4}},
                      .byDefault = -1.0,
                      .rank = Rank::First,
                      .matters = when(ParticlesKey::wind)},
      SwitchParameter{.key = ParticlesKey::swirl,
                      .label = particleForceName(ParticleForce::Swirl),
                      .byDefault = true,
                      .rank = Rank::First},
      SwitchParameter{
          .key = ParticlesKey::follow, .label = ParticleText::tr("Follow one particle"), .rank = Rank::First},
      ChoiceParameter{
          .key = ParticlesKey::emitter,
          .label = ParticleText::tr("Emitter in hand"),
          .kind = {.options = emitters},
          .byDefault = "fountain",
          .rank = Rank::First,
          .matters = [](const Scene& scene) { return scene.get(ParticlesKey::emitters).size() > 1; }}};
  addEmitterParameters(spec.parameters);
  spec.parameters.insert(
      spec.parameters.end(),
      {chartsParameter(charts, Rank::UnderMore), insideParameter(Rank::UnderMore),
       SwitchParameter{.key = ParticlesKey::dots, .label = ParticleText::tr("Plain dots")},
       SwitchParameter{
           .key = ParticlesKey::bounce, .label = ParticleText::tr("Bounce off shapes"), .byDefault = true},
       NumberParameter{.key = ParticlesKey::restitution,
                       .label = ParticleText::tr("Restitution e"),
                       .kind = {.allowed = {0, 1}, .slider = {0, 1}},
                       .byDefault = 0.35,
                       .matters = when(ParticlesKey::bounce)},
       NumberParameter{.key = ParticlesKey::friction,
                       .label = ParticleText::tr("Friction μ"),
                       .kind = {.allowed = {0, 10}, .slider = {0, 1}},
                       .byDefault = 0.02,
                       .matters = when(ParticlesKey::bounce)},
       NumberParameter{.key = ParticlesKey::swirlSpeed,
                       .label = ParticleText::tr("Swirl speed"),
                       .kind = {.unit = "m/s", .allowed = {0, 50}, .slider = {0, 3}},
                       .byDefault = 0.55,
                       .matters = when(ParticlesKey::swirl)},
       NumberParameter{.key = ParticlesKey::g,
                       .label = ParticleText::tr("Gravity g"),
                       .kind = {.unit = "m/s²", .allowed = {0, 100}, .slider = {0, 25}},
                       .byDefault = 9.81},
       NumberParameter{.key = ParticlesKey::seed,
                       .label = ParticleText::tr("Seed"),
                       .kind = {.allowed = {0, 1e6}, .slider = {0, 100}, .isWhole = true},
                       .byDefault = 1.0},
       NumberParameter{.key = ParticlesKey::duration,
                       .label = ParticleText::tr("Duration"),
                       .kind = {.unit = "s", .allowed = {0, 1e5}, .slider = {1, 600}, .logarithmic = true},
                       .byDefault = 6.0}});
  spec.timeless = idsOf(ParticlesKey::follow, ParticlesKey::emitter, CommonKey::charts, CommonKey::inside,
                        ParticlesKey::dots, ParticlesKey::seed, ParticlesKey::duration);
  spec.addViews(charts);
  spec.mostBodies = 100;
  spec.defaultBodies = {plainBody("A", Box{{1.8, 0.25}}, {-2.5, 1.5}, -18),
                        plainBody("B", Circle{0.55}, {4.2, 3})};
  const auto alone = [&](std::size_t i) {
    const std::string id = effects.at(i).id;
    return Option{id, effectName(i), {ParticlesKey::emitters.is({id}), ParticlesKey::emitter.is(id)}};
  };
  spec.presets = {
      alone(0),
      alone(1),
      alone(2),
      alone(3),
      {"one-drop",
       ParticleText::tr("One drop and its forces"),
       {ParticlesKey::emitters.is({"fountain"}), ParticlesKey::follow.is(true), ParticlesKey::swirl.is(false),
        ParticlesKey::ofEmitters.back().drag.is(0.5), CommonKey::charts.is({"height", "velocity"})}}};
  spec.checkScene = checkParticleCount;
  spec.forDisplay = idsOf(ParticlesKey::follow, ParticlesKey::emitter, ParticlesKey::dots);
  spec.meanings = withCommonMeanings(particlesMeanings);
  return spec;
}

}  // namespace rebond
