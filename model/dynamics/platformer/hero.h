#pragma once

#include <optional>

#include "model/core/trace.h"
#include "model/scene/scene.h"

namespace rebond {

/// The rules of the game. Each switch is the cure of one fault.
struct Tuning {
  double h = 1.0 / 60;
  double g = 9.81;
  double runSpeed = 6;
  double jumpSpeed = 11.5;
  bool carries = true;
  bool deepestFirst = true;
  bool holdsOnSlopes = true;
  bool substeps = true;
  int coyoteTicks = 6;
  int bufferTicks = 7;
  bool variableJump = true;
  bool comesBackFromFalls = false;
};

struct Footing {
  std::size_t platform;
  Vec2 normal;
  Vec2 foot;  ///< From the character's position.
};

struct Hero {
  static constexpr int longAgo = 1'000;  // ticks

  Vec2 position;
  Vec2 velocity;                        ///< Its own, without what a platform adds.
  Vec2 carried = {};                    ///< What a platform adds. The level part lasts through a jump.
  std::optional<Footing> footing = {};  ///< While it is on the ground.
  double lift = 0;                      ///< What a rising platform added to the last jump, in m/s.
  int ticksInAir = longAgo;
  int sincePress = longAgo;  ///< Ticks since the jump key went down.
  int jumps = 0;
  bool heldJump = false;
  bool isJumping = false;  ///< On the way up, and not yet cut short.
  bool isSteered = false;  ///< Until a key is pressed, it keeps the velocity that the scene gave it.
  bool facesLeft = false;
};

/// Brings the level speed towards what the keys ask for, and counts the ticks that a jump depends on.
void readKeys(Hero& hero, Keys keys, const Tuning& tuning);
void takeOff(Hero& hero, double speed);

struct JumpWeighed {
  bool mayJump;
  bool wantsTo;
};
struct TookOff {};
struct JumpCut {};

template <class Trace = NoTrace>
void jump(Hero& hero, Keys keys, const Tuning& tuning, Trace&& trace = {}) {
  int coyoteTicks = tuning.coyoteTicks;
  int bufferTicks = tuning.bufferTicks;
  bool may = hero.ticksInAir <= coyoteTicks;
  bool wants = hero.sincePress <= bufferTicks;
  trace(JumpWeighed{may, wants});
  if (may && wants) {
    takeOff(hero, tuning.jumpSpeed);
    trace(TookOff{});
  }
  bool letGo = hero.isJumping && !keys.jump;
  if (tuning.variableJump && letGo) {
    double own = hero.velocity.y - hero.lift;
    hero.velocity.y -= own / 2;
    trace(JumpCut{});
    hero.isJumping = false;
  }
}

}  // namespace rebond
