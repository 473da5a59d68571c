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

class Emitter {
 public:
  explicit Emitter(std::uint64_t seed) : random_(seed) {}

  /// The oldest first.
  const std::vector<Particle>& particles() const { return particles_; }

  template <class Trace = NoTrace>
  void step(const Nozzle& nozzle, const Surroundings& around, double t, double h, Trace&& trace = {}) {
    std::vector<Particle>& particles = particles_;
    double& owed = owed_;
    Random& random = random_;
    const auto isTooOld = [](const Particle& p) { return p.age >= p.lifetime; };
    // show: stepEmitter
    for (Particle& p : particles)
      moveParticle(p, around, t, h);
    trace(AllMoved{particles.size()});
    std::erase_if(particles, isTooOld);
    trace(DeadRemoved{particles.size()});
    owed = owed + nozzle.rate * h;
    trace(BirthsOwed{owed});
    while (owed >= 1) {
      Particle p = nozzle.born(random);
      particles.push_back(p);
      trace(ParticleBorn{p});
      owed = owed - 1;
    }
    // end show
  }

 private:
  std::vector<Particle> particles_;
  double owed_ = 1e-9;  ///< Births due. A hair over 0, so that rounding never delays one by a step.
  Random random_;
};

}  // namespace rebond
