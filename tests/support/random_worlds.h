#pragma once

#include "model/dynamics/rigid/setups.h"
#include "tests/support/random_shapes.h"

namespace rebond {

/// Seeded scenes for the sandbox, whose bodies are about `size` metres across. Nothing overlaps at the start,
/// and nothing can go under y = 0.
class RandomWorlds : public RandomShapes {
 public:
  RandomWorlds(std::uint64_t seed, double size) : RandomShapes(seed), size_(size) {}

  /// With restitution 1 and no friction.
  Body freeBody(Vec2 position);
  /// Bodies of any shape, thrown about in a closed room.
  Setup room(int bodies);
  /// The same with any restitution and friction, and masses up to a thousand times one another.
  Setup roughRoom(int bodies);
  Setup cradle();
  /// Bobs on rods and bars on pins, end to end, let go at any angle.
  Setup linkage(int links);

 private:
  double size_;
};

Body fixedBody(Shape shape, Vec2 position, double friction = 0);

}  // namespace rebond
