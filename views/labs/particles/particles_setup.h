#pragma once

#include <array>

#include <QCoreApplication>

#include "model/dynamics/emitter.h"
#include "views/labs/particles/particles_keys.h"
#include "views/run/lab.h"

namespace rebond {

struct ParticleText {
  Q_DECLARE_TR_FUNCTIONS(ParticleText)
};

/// What sets one effect apart, but for its parameters.
struct Effect {
  const char* id;
  Vec2 mouth;  ///< Half the size of where particles are born.
  Role young;
  Role old;
  double youngRadius;
  double oldRadius;
  double opacity;
  bool isSoft;
  Look curve;  ///< In charts.
};

/// In the order of painting.
constexpr std::array effects{
    Effect{"smoke", {0.2, 0.15}, Role::Ink, Role::Muted, 0.13, 0.42, 0.13, true, Look::Purple},
    Effect{"dust", {0.9, 0.25}, Role::Earth, Role::Earth, 0.028, 0.028, 1, false, Look::Orange},
    Effect{"fire", {0.3, 0.05}, Role::Glow, Role::Overlap, 0.22, 0.08, 0.55, true, Look::Vermilion},
    Effect{"fountain", {0.04, 0.02}, Role::ShapeA, Role::Velocity, 0.035, 0.025, 0.85, false, Look::Blue}};

QString effectName(std::size_t effect);
SeriesName followedSeries();
SeriesName freeFlightSeries();
QString particleForceName(ParticleForce pull);

/// The emitter whose controls, code and particle are shown: the one that the scene names, if it is on.
std::size_t effectInHand(const Scene& scene);

/// What a scene of the lab sets up, until its next input.
struct ParticlesSetup {
  explicit ParticlesSetup(Scene given);

  bool isOn(std::size_t effect) const { return scene.lists(ParticlesKey::emitters, effects.at(effect).id); }
  double steadyCount() const { return nozzles.at(chosen).rate * nozzles.at(chosen).lifetime; }

  Scene scene;
  std::array<Nozzle, effects.size()> nozzles;  ///< One that is off has a rate of 0.
  std::array<Surroundings, effects.size()> surroundings;
  std::size_t chosen;
};

/// The whole life of one particle, as it will go if nothing is edited.
struct Life {
  /// From `now` on. What `before` says of earlier ticks is kept.
  Life(const Particle& particle, Tick now, const Surroundings& around, const Life* before = nullptr);

  bool lastsUntil(Tick tick) const { return tick - birth < std::ssize(states); }
  const Particle& at(Tick tick) const { return states.at(tick - birth); }

  Tick birth;
  std::vector<Particle> states;  ///< One a tick.
  Tick exactFrom;
  std::vector<Particle> exact;  ///< From the last edit to the first bounce. Empty in a swirl.
};

struct EffectsView {
  const ParticlesSetup& setup;
  std::span<const Emitter> emitters;
  const Life* life;  ///< Null until the chosen emitter has a particle.
  Tick tick;

  double time() const { return static_cast<double>(tick) * tickSeconds; }
  const Surroundings& around() const { return setup.surroundings.at(setup.chosen); }
  bool follows() const { return life && setup.scene.get(ParticlesKey::follow); }
  /// On the followed particle.
  std::vector<std::pair<ParticleForce, Vec2>> forces() const;
  Vec2 acceleration() const;
};

void drawEffects(const EffectsView& view, Frame& frame);
std::vector<Chart> effectCharts(const EffectsView& view, const History& history, const QString& wanted);
void narrateEffects(const EffectsView& view, const Cue& cue, Frame& frame);

}  // namespace rebond
