#include "model/dynamics/particle.h"

#include "model/core/pulse.h"
#include "model/dynamics/arc.h"
#include "model/dynamics/rebound.h"

namespace rebond {

[[gnu::flatten]] bool Surroundings::flyAmongObstacles(Particle& particle, double h) const {
  constexpr int mostBounces = 3;  // in a corner, it then waits for the next step
  constexpr double skin = 1e-6;   // metres, so that rounding never leaves it inside
  if (obstacles.size() > 20)
    pulse();
  for (int bounce = 0; bounce < mostBounces; ++bounce) {
    const Ray ray{particle.position, h * particle.velocity};
    const Bounds swept = boundsAround(ray.at(0.5), Vec2{std::abs(ray.move.x), std::abs(ray.move.y)});
    Hit first;
    const Obstacle* struck = nullptr;
    for (const Obstacle& obstacle : obstacles) {
      if (!meet(swept, obstacle.bounds))
        continue;
      if (const auto hit = castRay(ray, obstacle.convex); hit && hit->fraction < first.fraction) {
        first = *hit;
        struck = &obstacle;
      }
    }
    if (!struck) {
      particle.position = ray.at(1);
      return bounce > 0;
    }
    // Back along its own path, which is known to be free: along the normal it could enter a neighbour.
    particle.position = ray.at(std::max(0.0, first.fraction + skin / dot(ray.move, first.normal)));
    particle.velocity =
        rebounded(particle.velocity, first.normal,
                  -struck->restitution * dot(particle.velocity, first.normal) + skin, struck->friction);
    h *= 1 - first.fraction;
  }
  return true;
}

Particle freeFlight(const Particle& start, const Surroundings& around, double seconds) {
  const double drag = around.on.drag ? around.drag : 0;
  const Arc x{start.position.x, start.velocity.x, around.steadyForce().x, drag};
  const Arc y{start.position.y, start.velocity.y, around.steadyForce().y, drag};
  return {{x.at(seconds), y.at(seconds)},
          {x.velocityAt(seconds), y.velocityAt(seconds)},
          start.age + seconds,
          start.lifetime};
}

}  // namespace rebond
