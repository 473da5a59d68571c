#include "model/dynamics/platformer/hero.h"

namespace rebond {
namespace {

// Seconds from rest to full speed, and back.
constexpr double runUp = 0.1;
constexpr double runUpInAir = 0.16;

}  // namespace

void readKeys(Hero& hero, Keys keys, const Tuning& tuning) {
  const double way = (keys.right ? 1 : 0) - (keys.left ? 1 : 0);
  hero.isSteered = hero.isSteered || keys != Keys{};
  hero.facesLeft = way == 0 ? hero.facesLeft : way < 0;
  if (hero.isSteered) {
    const double most = tuning.runSpeed * tuning.h / (hero.footing ? runUp : runUpInAir);
    hero.velocity.x += std::clamp(way * tuning.runSpeed - hero.velocity.x, -most, most);
  }
  hero.ticksInAir = hero.footing ? 0 : std::min(hero.ticksInAir + 1, Hero::longAgo);
  hero.sincePress = keys.jump && !hero.heldJump ? 0 : std::min(hero.sincePress + 1, Hero::longAgo);
  hero.heldJump = keys.jump;
  hero.isJumping = hero.isJumping && hero.velocity.y > hero.lift;
}

void takeOff(Hero& hero, double speed) {
  hero.lift = std::max(hero.carried.y, 0.0);
  hero.velocity.y = speed + hero.lift;
  hero.footing.reset();
  hero.ticksInAir = hero.sincePress = Hero::longAgo;
  hero.isJumping = true;
  ++hero.jumps;
}

}  // namespace rebond
