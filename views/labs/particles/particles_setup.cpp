#include "views/labs/particles/particles_setup.h"

#include "model/shapes/convex.h"
#include "views/labs/particles/particles_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

std::vector<Obstacle> obstaclesOf(const Scene& scene) {
  std::vector<Obstacle> obstacles;
  if (!scene.get(ParticlesKey::bounce))
    return obstacles;
  const double restitution = scene.get(ParticlesKey::restitution);
  const double friction = scene.get(ParticlesKey::friction);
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

SeriesName followedSeries() {
  return {"followed", ParticleText::tr("Followed particle"), Look::Blue};
}

SeriesName freeFlightSeries() {
  return exactSeries(ParticleText::tr("Exact free flight"));
}

QString particleForceName(ParticleForce pull) {
  return std::array{ParticleText::tr("Weight"), ParticleText::tr("Buoyancy"), ParticleText::tr("Drag"),
                    ParticleText::tr("Wind"), ParticleText::tr("Swirl")}
      .at(static_cast<std::size_t>(pull));
}

auto effectInHand(const Scene& scene) -> std::size_t {
  const Choices& on = scene.get(ParticlesKey::emitters);
  const std::string& id = on.empty() || scene.lists(ParticlesKey::emitters, scene.get(ParticlesKey::emitter))
                              ? scene.get(ParticlesKey::emitter)
                              : on.front();
  return std::ranges::find_if(effects, [&](const Effect& effect) { return effect.id == id; }) -
         effects.begin();
}

ParticlesSetup::ParticlesSetup(Scene given) : scene(std::move(given)), chosen(effectInHand(scene)) {
  const std::vector<Obstacle> obstacles = obstaclesOf(scene);
  for (std::size_t i = 0; i < effects.size(); ++i) {
    const ParticlesKey::OfEmitter& own = ParticlesKey::ofEmitters.at(i);
    nozzles.at(i) = {scene.get(own.position), effects.at(i).mouth,  isOn(i) ? scene.get(own.rate) : 0,
                     scene.get(own.life),     scene.get(own.speed), scene.get(own.angle),
                     scene.get(own.spread)};
    surroundings.at(i) = {
        {scene.get(ParticlesKey::weight), scene.get(ParticlesKey::buoyancy), scene.get(ParticlesKey::drag),
         scene.get(ParticlesKey::wind), scene.get(ParticlesKey::swirl)},
        scene.get(ParticlesKey::g),
        scene.get(own.lift),
        scene.get(own.drag),
        scene.get(ParticlesKey::windSpeed),
        scene.get(ParticlesKey::swirlSpeed),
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
      exact.push_back(freeFlight(particle, around, static_cast<double>(tick - now) * tickSeconds));
    Catcher<ParticleFlew> flight;
    moveParticle(p, around, static_cast<double>(tick) * tickSeconds, tickSeconds, flight);
    isFree = isFree && !flight.caught.front().hasBounced;
  }
}

auto EffectsView::forces() const -> std::vector<std::pair<ParticleForce, Vec2>> {
  Catcher<Pulled> pulls;
  Particle particle = life->at(tick);
  moveParticle(particle, around(), time(), tickSeconds, pulls);
  std::vector<std::pair<ParticleForce, Vec2>> forces;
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
