#include "lessons/format/input_error.h"
#include "lessons/format/numbers.h"
#include "views/labs/particles/effects.h"
#include "views/labs/particles/particles_lab.h"

namespace rebond {
namespace {

constexpr unsigned mostParticles = 200'000;

void checkParticleCount(const Scene& scene) {
  double expected = 0;
  for (const std::string& id : scene.choices("emitters"))
    expected += scene.number(id + "_rate") * scene.number(id + "_life");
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
    const std::string id = effects.at(i).id;
    const Usual& usual = usuals.at(i);
    const auto add = [&](const char* name, const QString& label, const NumberKind& kind, double shown,
                         bool prominent = false) {
      parameters.push_back({id + '_' + name, label, kind, kind.toStored(shown), prominent,
                            [i](const Scene& scene) { return effectInHand(scene) == i; }});
    };
    add("rate", ParticleText::tr("Birth rate"), {"s⁻¹", {0, 50'000}, {1, 5'000}, true}, usual.rate, true);
    add("life", ParticleText::tr("Lifetime"), {"s", {0.05, 30}, {0.1, 8}}, usual.life, true);
    add("speed", ParticleText::tr("Launch speed"), {"m/s", {0, 100}, {0, 12}}, usual.speed);
    add("angle", ParticleText::tr("Direction"), {"°", {-360, 360}, {-180, 180}}, usual.degrees);
    add("spread", ParticleText::tr("Spread"), {"°", {0, 180}, {0, 180}}, usual.spread);
    // Past one over the step, drag would turn a particle round instead of slowing it.
    add("drag", ParticleText::tr("Drag k"), {"s⁻¹", {0, 1 / playStep}, {0, 20}}, usual.drag);
    add("lift", ParticleText::tr("Buoyancy / weight"), {"", {0, 10}, {0, 2}}, usual.lift);
    add("x", ParticleText::tr("Emitter x"), {"m", {-100, 100}, {-6, 6}}, usual.x);
    add("y", ParticleText::tr("Emitter y"), {"m", {0.05, 100}, {0.05, 6}}, usual.y);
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
      {"emitters", ParticleText::tr("Emitters"), ChoiceKind{emitters, true, true},
       Choices{"smoke", "dust", "fire", "fountain"}, true},
      {"weight", pullName(Pull::Weight), SwitchKind{}, true, true},
      {"buoyancy", pullName(Pull::Buoyancy), SwitchKind{}, true, true},
      {"drag", pullName(Pull::Drag), SwitchKind{}, true, true},
      {"wind", pullName(Pull::Wind), SwitchKind{}, false, true},
      {"wind_speed", ParticleText::tr("Wind speed"), NumberKind{"m/s", {-50, 50}, {-4, 4}}, -1.0, true,
       when("wind")},
      {"swirl", pullName(Pull::Swirl), SwitchKind{}, true, true},
      {"follow", ParticleText::tr("Follow one particle"), SwitchKind{}, false, true},
      {"emitter", ParticleText::tr("Emitter in hand"), ChoiceKind{emitters}, std::string("fountain"), true,
       [](const Scene& scene) { return scene.choices("emitters").size() > 1; }}};
  addEmitterParameters(spec.parameters);
  spec.parameters.insert(
      spec.parameters.end(),
      {chartsParameter(charts, Rank::UnderMore),
       insideParameter(Rank::UnderMore),
       {"dots", ParticleText::tr("Plain dots"), SwitchKind{}, false},
       {"bounce", ParticleText::tr("Bounce off shapes"), SwitchKind{}, true},
       {"restitution", ParticleText::tr("Restitution e"), NumberKind{"", {0, 1}, {0, 1}}, 0.35, false,
        when("bounce")},
       {"friction", ParticleText::tr("Friction μ"), NumberKind{"", {0, 10}, {0, 1}}, 0.02, false,
        when("bounce")},
       {"swirl_speed", ParticleText::tr("Swirl speed"), NumberKind{"m/s", {0, 50}, {0, 3}}, 0.55, false,
        when("swirl")},
       {"g", ParticleText::tr("Gravity g"), NumberKind{"m/s²", {0, 100}, {0, 25}}, 9.81},
       {"seed", ParticleText::tr("Seed"), NumberKind{"", {0, 1e6}, {0, 100}, false, true}, 1.0},
       {"duration", ParticleText::tr("Duration"), NumberKind{"s", {0, 1e5}, {1, 600}, true}, 6.0}});
  spec.timeless = {"follow", "emitter", "charts", "inside", "dots", "seed", "duration"};
  spec.addViews(charts);
  spec.mostBodies = 100;
  spec.defaultBodies = {plainBody("A", Box{{1.8, 0.25}}, {-2.5, 1.5}, -18),
                        plainBody("B", Circle{0.55}, {4.2, 3})};
  const auto alone = [&](std::size_t i) {
    const std::string id = effects.at(i).id;
    return Option{id, effectName(i), {{"emitters", Choices{id}}, {"emitter", id}}};
  };
  spec.presets = {alone(0),
                  alone(1),
                  alone(2),
                  alone(3),
                  {"one-drop",
                   ParticleText::tr("One drop and its forces"),
                   {{"emitters", Choices{"fountain"}},
                    {"follow", true},
                    {"swirl", false},
                    {"fountain_drag", 0.5},
                    {"charts", Choices{"height", "velocity"}}}}};
  spec.checkScene = checkParticleCount;
  return spec;
}

}  // namespace rebond
