#pragma once

#include "model/core/random.h"
#include "model/dynamics/particle.h"

namespace rebond {

/// How particles are born. Each draws its own values around these.
struct Nozzle {
  /// Either way, as a share of the mean. Those born in the middle live longest, which gives a flame its
  /// point.
  static constexpr double lifetimeSpread = 0.4;
  static constexpr double speedSpread = 0.08;

  Vec2 position;
  Vec2 halfSize;    ///< Of the rectangle that they start in.
  double rate = 0;  ///< Per second.
  double lifetime = 0;
  double speed = 0;
  double angle = 0;
  double spread = 0;  ///< Either side of the angle.

  Particle born(Random& random) const;
};

struct AllMoved {
  std::size_t count;
};
struct DeadRemoved {
  std::size_t count;
};
struct BirthsOwed {
  double owed;
};
struct ParticleBorn {
  Particle particle;
};

constexpr auto isTooOld = [](const Particle& particle) { return particle.age >= particle.lifetime; };

class Emitter {
 public:
  explicit Emitter(std::uint64_t seed) : random_(seed) {}

  /// The oldest first.
  const std::vector<Particle>& particles() const { return particles_; }

  template <class Trace = NoTrace>
  void step(const Nozzle& nozzle, const Surroundings& around, double t, double h, Trace&& trace = {}) {
    for (Particle& p : particles_)
      moveParticle(p, around, t, h);
    trace(AllMoved{particles_.size()});
    std::erase_if(particles_, isTooOld);
    trace(DeadRemoved{particles_.size()});
    owed_ = owed_ + nozzle.rate * h;
    trace(BirthsOwed{owed_});
    while (owed_ >= 1) {
      Particle p = nozzle.born(random_);
      particles_.push_back(p);
      trace(ParticleBorn{p});
      owed_ = owed_ - 1;
    }
  }

 private:
  std::vector<Particle> particles_;
  double owed_ = 1e-9;  ///< Births due. A hair over 0, so that rounding never delays one by a step.
  Random random_;
};

}  // namespace rebond
