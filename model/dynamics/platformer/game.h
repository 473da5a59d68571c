#pragma once

#include <cstdint>
#include <span>

#include "model/collision/contact.h"
#include "model/collision/ray.h"
#include "model/dynamics/platformer/hero.h"
#include "model/dynamics/platformer/platform.h"

namespace rebond {

/// One overlap of the character with a platform, and what was done about it.
struct Separation {
  std::size_t platform;
  Push push;
  Vec2 at;           ///< The point of contact.
  Vec2 from;         ///< The character's position before.
  Body tested = {};  ///< The platform, as it was then.
  Vec2 move = {};
};

/// A flight under gravity alone, since the last jump or push.
struct Flight {
  double height;
  double speed;
  Tick ticks = 0;

  double exactHeight(const Tuning& tuning) const {
    const double t = static_cast<double>(ticks) * tuning.h;
    return height + speed * t - tuning.g * t * t / 2;
  }
};

struct Score {
  int stops = 0;  ///< By something upright, from a run.
  int crushes = 0;
  int falls = 0;
  double jumpHeight = 0;  ///< Of the last jump, so far.
};

enum class GameStage : std::uint8_t {
  Keys,
  Gravity,
  Substeps,
  Platforms,
  Carried,
  Moved,
  Stuck,
  Footing,
  Found,
  Pushed
};
struct StageDone {
  GameStage stage;
};

/// A character among platforms: gravity, then the separating axis test's push-out. There is no mass and no
/// force.
class Game {
 public:
  static constexpr int mostSubsteps = 256;
  static constexpr double steepestGround = toRadians(50);

  static bool isGround(Vec2 normal) { return normal.y >= std::cos(steepestGround) - 1e-12; }

  /// One body must be the player. Platforms turn back every `patrolTicks`, or never if it is 0.
  Game(const std::vector<Body>& bodies, const Tuning& tuning, Tick patrolTicks);

  void configure(const Tuning& tuning) { tuning_ = tuning; }
  void edit(const Splice& splice);

  template <class Trace = NoTrace>
  void step(Keys keys, Trace&& trace = {}) {
    double h = tuning_.h;
    Hero before = beginTick();
    readKeys(hero_, keys, tuning_);
    trace(StageDone{GameStage::Keys});
    jump(hero_, keys, tuning_, trace);
    hero_.velocity.y -= tuning_.g * h;
    trace(StageDone{GameStage::Gravity});
    int n = countSubsteps();
    trace(StageDone{GameStage::Substeps});
    for (int i = 1; i <= n; ++i) {
      movePlatforms(1.0 * i / n);
      trace(StageDone{GameStage::Platforms});
      if (tuning_.carries && hero_.footing) {
        carryRider(h / n);
        trace(StageDone{GameStage::Carried});
      }
      moveHero(h / n);
      trace(StageDone{GameStage::Moved});
      if (!pushOutOfLevel(trace)) {
        goBackOrBeCrushed();
        trace(StageDone{GameStage::Stuck});
      }
      collectCoins();
      keepFooting(h / n);
      trace(StageDone{GameStage::Footing});
    }
    endTick(before);
  }

  const Tuning& tuning() const { return tuning_; }
  const Hero& hero() const { return hero_; }
  std::size_t player() const { return player_; }
  /// One for each body, the player too.
  std::span<const Platform> platforms() const { return platforms_; }
  Body bodyNow(std::size_t index) const;
  /// The one that would be pushed out first.
  std::optional<Separation> nextOverlap() const;
  const Score& score() const { return score_; }
  const std::optional<Flight>& flight() const { return flight_; }
  // Of the last tick.
  std::span<const Separation> separations() const { return separations_; }
  int substeps() const { return substeps_; }
  /// The last time that it was crushed, and where.
  const std::optional<std::pair<Tick, Vec2>>& crush() const { return crush_; }

 private:
  static constexpr int mostPushes = 16;

  /// False if there is no room for the character.
  template <class Trace = NoTrace>
  bool pushOutOfLevel(Trace&& trace = {}) {
    lastNormal_.reset();
    for (int i = 0; i < mostPushes; ++i) {
      auto overlap = nextOverlap();
      if (!overlap)
        return true;
      trace(StageDone{GameStage::Found});
      auto move = wayOut(overlap->push);
      if (!move)
        return false;
      separate(*overlap, *move);
      trace(StageDone{GameStage::Pushed});
    }
    return false;
  }

  double way() const { return patrolTicks_ > 0 && tick_ / patrolTicks_ % 2 == 1 ? -1 : 1; }
  const Convex& hull() const { return platforms_[player_].pieces().front(); }
  void putHero(Vec2 position);
  int countSubsteps();

  void movePlatforms(double fraction);
  void carryRider(double seconds);
  void moveHero(double seconds);
  void collectCoins();
  /// Gives the character as it was.
  Hero beginTick() {
    separations_.clear();
    hasLanded_ = false;
    return hero_;
  }
  void endTick(const Hero& before);
  void keepScore(const Hero& before);
  bool hasFallenOut() const;
  void comeBack();

  // In push_out.cpp.

  std::optional<Vec2> wayOut(const Push& push) const;
  bool isPathClear(Vec2 move) const;
  void slowAgainst(Vec2 normal, Vec2 surfaceVelocity);
  void separate(Separation overlap, Vec2 move);
  void goBackOrBeCrushed();
  Separation separationFrom(std::size_t platform, const Convex& piece, const Push& push) const;

  // In walking.cpp.

  struct Obstacle {
    Hit hit;
    std::size_t platform = 0;
    std::size_t piece = 0;
  };
  /// What the character would go into first, on a move from a place. The fraction is infinite if nothing.
  Obstacle obstacleOn(Vec2 from, Vec2 move) const;
  std::optional<Separation> climb() const;
  void keepFooting(double seconds);
  void probeGround(double reach);

  Tuning tuning_;
  Tick patrolTicks_;
  Tick tick_ = 0;
  std::vector<Platform> platforms_;
  std::size_t player_ = 0;
  double stride_ = 0;  ///< The longest safe move: a fifth of the character's width.

  Vec2 start_;
  Hero hero_;
  Score score_;
  double takeOffHeight_ = infinity;
  std::optional<Flight> flight_;
  std::optional<std::pair<Tick, Vec2>> crush_;

  // Of the tick under way.
  std::vector<Separation> separations_;
  int substeps_ = 1;
  bool hasLanded_ = false;
  Transform underfoot_;  ///< Where the platform under the character was, a sub-step ago.
  Vec2 beforeMove_;
  std::optional<Vec2> lastNormal_;
};

}  // namespace rebond
