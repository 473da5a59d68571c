#include "views/labs/particles/effects.h"

#include "model/shapes/convex.h"

namespace rebond {
namespace {

std::vector<Obstacle> obstaclesOf(const Scene& scene) {
  std::vector<Obstacle> obstacles;
  if (!scene.isOn("bounce"))
    return obstacles;
  const double restitution = scene.number("restitution");
  const double friction = scene.number("friction");
  constexpr Bounds ground{{-1e6, 1e6}, {-1, 0}};
  obstacles.push_back({rectangleOf(ground), ground, restitution, std::sqrt(friction * Body().friction)});
  for (const Body& body : scene.bodies) {
    for (const Convex& piece : piecesOf(body.shape, body.placement()))
      obstacles.push_back({piece, boundsOf(piece), std::max(restitution, body.restitution),
                           std::sqrt(friction * body.friction)});
  }
  return obstacles;
}

/// Keeps the events of one kind.
template <class Event>
struct Catcher {
  std::vector<Event> caught;
  void operator()(const Event& event) { caught.push_back(event); }
  void operator()(const auto& /*other*/) const {}
};

}  // namespace

QString effectName(std::size_t effect) {
  return std::array{ParticleText::tr("Smoke"), ParticleText::tr("Dust"), ParticleText::tr("Fire"),
                    ParticleText::tr("Fountain")}
      .at(effect);
}

QString pullName(Pull pull) {
  return std::array{ParticleText::tr("Weight"), ParticleText::tr("Buoyancy"), ParticleText::tr("Drag"),
                    ParticleText::tr("Wind"), ParticleText::tr("Swirl")}
      .at(static_cast<std::size_t>(pull));
}

auto effectInHand(const Scene& scene) -> std::size_t {
  const Choices& on = scene.choices("emitters");
  const std::string& id =
      on.empty() || scene.lists("emitters", scene.choice("emitter")) ? scene.choice("emitter") : on.front();
  return std::ranges::find_if(effects, [&](const Effect& effect) { return effect.id == id; }) -
         effects.begin();
}

EffectSetup::EffectSetup(Scene given) : scene(std::move(given)), chosen(effectInHand(scene)) {
  const auto acts = [&](const char* force) { return scene.isOn(force); };
  const std::vector<Obstacle> obstacles = obstaclesOf(scene);
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const std::string id = effects.at(i).id;
    const auto own = [&](const char* name) { return scene.number(id + '_' + name); };
    nozzles.at(i) = {scene.point(id + '_'), effects.at(i).mouth, isOn(i) ? own("rate") : 0,
                     own("life"),           own("speed"),        own("angle"),
                     own("spread")};
    surroundings.at(i) = {{acts("weight"), acts("buoyancy"), acts("drag"), acts("wind"), acts("swirl")},
                          scene.number("g"),
                          own("lift"),
                          own("drag"),
                          scene.number("wind_speed"),
                          scene.number("swirl_speed"),
                          obstacles};
  }
}

Life::Life(const Particle& particle, Tick now, const Surroundings& around, const Life* before)
    : birth(before ? before->birth : now), exactFrom(now) {
  if (before)
    states.assign(before->states.begin(), before->states.begin() + (now - birth));
  bool isFree = !around.on.swirl;
  Particle p = particle;
  for (Tick tick = now; p.age < p.lifetime; ++tick) {
    states.push_back(p);
    if (isFree)
      exact.push_back(freeFlight(particle, around, static_cast<double>(tick - now) * playStep));
    Catcher<ParticleFlew> flight;
    moveParticle(p, around, static_cast<double>(tick) * playStep, playStep, flight);
    isFree = isFree && !flight.caught.front().hasBounced;
  }
}

auto EffectsView::forces() const -> std::vector<std::pair<Pull, Vec2>> {
  Catcher<Pulled> pulls;
  Particle particle = life->at(tick);
  moveParticle(particle, around(), time(), playStep, pulls);
  std::vector<std::pair<Pull, Vec2>> forces;
  forces.reserve(pulls.caught.size());
  Vec2 sum;
  for (const Pulled& pulled : pulls.caught) {
    forces.emplace_back(pulled.pull, pulled.sum - sum);
    sum = pulled.sum;
  }
  return forces;
}

Vec2 EffectsView::acceleration() const {
  Vec2 sum;
  for (const auto& [pull, force] : forces())
    sum = sum + force;
  return sum;
}

}  // namespace rebond
