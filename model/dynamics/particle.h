#pragma once

#include <cstdint>

#include "model/collision/ray.h"

// Forces here are for one kilogram, so their sum is the acceleration.

namespace rebond {

struct Particle {
  Vec2 position;
  Vec2 velocity;
  double age = 0;
  double lifetime = 0;
};

enum class ParticleForce : std::uint8_t { Weight, Buoyancy, Drag, Wind, Swirl };

struct Obstacle {
  Outline convex;
  Bounds bounds;
  double restitution = 0;
  double friction = 0;
};

/// All that acts on the particles of one emitter.
struct Surroundings {
  struct Switches {
    bool weight = false;
    bool buoyancy = false;
    bool drag = false;
    bool wind = false;
    bool swirl = false;
  };
  Switches on;
  double g = 0;
  double lift = 0;        ///< Buoyancy over weight.
  double drag = 0;        ///< Per second.
  double windSpeed = 0;   ///< Along x.
  double swirlSpeed = 0;  ///< The fastest that an eddy blows along x or y.
  std::vector<Obstacle> obstacles = {};

  /// The air's velocity in the eddies. Its x depends on y alone and its y on x alone, so it piles up nowhere.
  Vec2 eddy(Vec2 position, double t) const {
    const auto wave = [](double phase) {  // nearly a sine, faster, and the same on every platform
      phase += 1e6;                       // positive, so that dropping the fraction rounds down
      const double f = 2 * (phase - static_cast<double>(static_cast<std::int64_t>(phase))) - 1;
      return 4 * f * (1 - std::abs(f));
    };
    return swirlSpeed * Vec2{wave(0.55 * position.y - 0.7 * t), wave(0.45 * position.x + 0.31 * t)};
  }
  /// The sum of the forces that depend on neither position nor velocity.
  Vec2 steadyForce() const {
    return {on.wind ? drag * windSpeed : 0, (on.buoyancy ? lift * g : 0) - (on.weight ? g : 0)};
  }
  /// Moves the particle on for h, with its bounces. True if there was one.
  bool fly(Particle& particle, double h) const {
    const Vec2 from = particle.position;
    const Vec2 to = from + h * particle.velocity;
    const Bounds swept{{std::min(from.x, to.x), std::max(from.x, to.x)},
                       {std::min(from.y, to.y), std::max(from.y, to.y)}};
    for (const Obstacle& obstacle : obstacles) {
      if (swept.y.min <= obstacle.bounds.y.max && meet(swept, obstacle.bounds))  // most fly above it
        return flyAmongObstacles(particle, h);
    }
    particle.position = to;
    return false;
  }
  bool flyAmongObstacles(Particle& particle, double h) const;
};

/// In closed form, with no obstacle and no swirl.
Particle freeFlight(const Particle& start, const Surroundings& around, double seconds);

struct SumBegun {};
struct Pulled {
  ParticleForce pull;
  Vec2 sum;
};
struct ParticleSpedUp {
  Vec2 velocity;
};
struct ParticleFlew {
  Vec2 position;
  bool hasBounced = false;
};
struct ParticleAged {
  double age;
};

/// From time t to t + h, by semi-implicit Euler.
template <class Trace = NoTrace>
void moveParticle(Particle& p, const Surroundings& around, double t, double h, Trace&& trace = {}) {
  double k = around.drag;
  Vec2 a{0, 0};
  trace(SumBegun{});
  if (around.on.weight) {
    a = a + Vec2{0, -around.g};
    trace(Pulled{ParticleForce::Weight, a});
  }
  if (around.on.buoyancy) {
    a = a + Vec2{0, around.lift * around.g};
    trace(Pulled{ParticleForce::Buoyancy, a});
  }
  if (around.on.drag) {
    a = a - k * p.velocity;
    trace(Pulled{ParticleForce::Drag, a});
  }
  if (around.on.wind) {
    a = a + k * Vec2{around.windSpeed, 0};
    trace(Pulled{ParticleForce::Wind, a});
  }
  if (around.on.swirl) {
    a = a + k * around.eddy(p.position, t);
    trace(Pulled{ParticleForce::Swirl, a});
  }
  p.velocity = p.velocity + h * a;
  trace(ParticleSpedUp{p.velocity});
  bool hasBounced = around.fly(p, h);
  trace(ParticleFlew{p.position, hasBounced});
  p.age = p.age + h;
  trace(ParticleAged{p.age});
}

}  // namespace rebond
