#include "views/labs/particles/particles_keys.h"
#include "views/labs/particles/particles_setup.h"

namespace rebond {
namespace {

constexpr Bounds effectStage{{-5.8, 5.8}, {-0.25, 5.8}};

Crowd crowdOf(const Effect& effect, const Emitter& emitter, bool asDots) {
  Crowd crowd = asDots ? Crowd{{}, Role::Ink, Role::Ink}
                       : Crowd{{}, effect.young, effect.old, effect.opacity, effect.isSoft};
  crowd.specks.reserve(emitter.particles().size());
  for (const Particle& particle : emitter.particles()) {
    const double age = particle.age / particle.lifetime;
    const double radius = effect.youngRadius + age * (effect.oldRadius - effect.youngRadius);
    // Soft particles also fade in, or each birth would flicker.
    const double opacity =
        effect.isSoft ? std::min({1.0, 0.2 + 8 * age, 1.6 * (1 - age)}) : std::min(1.0, 5 * (1 - age));
    crowd.specks.push_back(asDots ? Speck{particle.position, 0.022}
                                  : Speck{particle.position, radius, std::min(1.0, 1.7 * age), opacity});
  }
  return crowd;
}

void drawEmitter(const EffectsView& view, std::size_t effect, Frame& frame) {
  const Nozzle& nozzle = view.setup.nozzles.at(effect);
  const ParticlesKey::OfEmitter& keys = ParticlesKey::ofEmitters.at(effect);
  Drawing& drawing = frame.drawing;
  frame.handles.push_back({.kind = Handle::Kind::Slide,
                           .at = nozzle.position,
                           .xParameter = keys.position.x,
                           .yParameter = keys.position.y});
  const Vec2 side{effects.at(effect).isSoft ? 1.0 : -1.0, 0};  // fire and smoke are named away from the spray
  drawing.add(Label{nozzle.position + (nozzle.halfSize.x + 0.15) * side, effectName(effect), Role::Muted,
                    side, Label::Kind::Plain});
  drawing.keepInView(nozzle.position);
  if (effect != view.setup.chosen || nozzle.spread >= pi / 2)
    return;
  const Vec2 aim = nozzle.position + 0.8 * direction(nozzle.angle);
  drawing.add(Path{{nozzle.position, aim}, {Role::Muted, Stroke::Hair}});
  frame.handles.push_back({.kind = Handle::Kind::Dial,
                           .at = aim,
                           .tone = Role::Muted,
                           .anchor = nozzle.position,
                           .xParameter = keys.angle});
}

void drawFollowed(const EffectsView& view, Drawing& drawing) {
  const auto pathOf = [](const std::vector<Particle>& states) {
    std::vector<Vec2> points(states.size());
    std::ranges::transform(states, points.begin(), &Particle::position);
    return points;
  };
  if (!view.life->exact.empty()) {
    const InSeries exact(drawing, drawing.legend.emplace_back(freeFlightSeries()));
    drawing.add(Path{pathOf(view.life->exact), {Look::Thin, Stroke::Curve}});
  }
  const InSeries followed(drawing, drawing.legend.emplace_back(followedSeries()));
  drawing.add(Path{pathOf(view.life->states), {Look::Blue, Stroke::Curve}});
  const Vec2 at = view.life->at(view.tick).position;
  constexpr double metresPerForce = 0.11;  // for 1 N/kg
  const auto arrow = [&](Vec2 force, const QString& name, const Style& style) {
    if (length(force) * metresPerForce < 0.04)
      return;
    const AsAnswer answer(drawing);
    drawing.add(Arrow{at, at + metresPerForce * force, style});
    drawing.add(Label{at + metresPerForce * force, name, style.tone, force, Label::Kind::Plain});
    drawing.keepInView(at + metresPerForce * force);
  };
  const auto forces = view.forces();
  for (const auto& [pull, force] : forces)
    arrow(force, particleForceName(pull), {Role::Ink});
  if (std::ranges::count_if(forces, [](const auto& force) { return force.second != Vec2{}; }) > 1)
    arrow(view.acceleration(), ParticleText::tr("Resultant"), {Role::Acceleration, Stroke::Bold});
  drawing.add(Mark{at, Look::Blue, Mark::Kind::Point});
}

}  // namespace

void drawEffects(const EffectsView& view, Frame& frame) {
  const Scene& scene = view.setup.scene;
  Drawing& drawing = frame.drawing;
  drawing.add(
      Area{rectangleOf({{-1e3, 1e3}, {effectStage.y.min, 0}}), {Role::Muted, Stroke::Hair, Fill::Tint}});
  for (std::size_t i = 0; i < effects.size(); ++i) {
    Crowd crowd = crowdOf(effects.at(i), view.emitters[i], scene.get(ParticlesKey::dots));
    crowd.opacity *= view.follows() ? 0.35 : 1;
    const AsAnswer answer(drawing);
    drawing.add(std::move(crowd));
  }
  for (const Body& body : scene.bodies) {
    drawing.add(
        Area{body.outline(),
             {Role::Muted, scene.get(ParticlesKey::bounce) ? Stroke::Line : Stroke::Dotted, Fill::Tint}});
    drawing.frame(boundsOf(body.outline()));
  }
  frame.bodyTones.assign(scene.bodies.size(), Role::Muted);
  frame.grips = Grips::OnceSelected;
  if (view.follows())
    drawFollowed(view, drawing);
  for (std::size_t i = 0; i < effects.size(); ++i) {
    if (view.setup.isOn(i))
      drawEmitter(view, i, frame);
  }
  drawing.frame(effectStage);
  drawing.hasGrid = false;
  drawing.xTitle = "x (m)";
  drawing.yTitle = "y (m)";
  frame.arrangement = Arrangement::LargeSceneAbove;
}

}  // namespace rebond
