#include "model/dynamics/emitter.h"

namespace rebond {

Particle Nozzle::born(Random& random) const {
  const Vec2 offset{random.between(-1, 1), random.between(-1, 1)};
  const double ownSpeed = speed * random.between(1 - speedSpread, 1 + speedSpread);
  const Vec2 velocity = ownSpeed * direction(angle + random.between(-spread, spread));
  return {position + Vec2{halfSize.x * offset.x, halfSize.y * offset.y}, velocity, 0,
          lifetime * (1 + lifetimeSpread * (1 - 2 * std::abs(offset.x)))};
}

}  // namespace rebond
