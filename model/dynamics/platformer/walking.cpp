#include <utility>

#include "model/collision/swept.h"
#include "model/dynamics/platformer/game.h"

// How the character follows the ground, up and down.

namespace rebond {

Game::Obstacle Game::obstacleOn(Vec2 from, Vec2 move) const {
  Platform player = platforms_[player_];
  player.moveTo(from);
  const Bounds swept = widened(
      united(player.bounds(), boundsAround(player.bounds().centre() + move, player.bounds().size() / 2)),
      stride_);
  Obstacle first;
  for (std::size_t i = 0; i < platforms_.size(); ++i) {
    if (!platforms_[i].isSolid() || !meet(swept, platforms_[i].bounds()))
      continue;
    const auto [hit, ofBody, ofWall] = firstEntry(player.pieces(), move, platforms_[i].pieces());
    // Between the floor and a steep slope, it is the floor that it stands on.
    const double sooner = first.hit.fraction - hit.value_or(Hit{}).fraction;
    if (hit && (sooner > 1e-9 || (sooner >= -1e-9 && hit->normal.y > first.hit.normal.y)))
      first = {*hit, i, ofWall};
  }
  return first;
}

// The shortest way out of one piece may be sideways, as from the tip of a ramp that the feet have sunk
// beside. So if only ground lay on the way here, the way out is up to its surface.
std::optional<Separation> Game::climb() const {
  constexpr int mostFacets = 64;
  const Vec2 clearance{0, stride_ / 100};
  Vec2 place = beforeMove_ + clearance;
  Vec2 move = hero_.position - beforeMove_;
  for (int facets = 0; move != Vec2{}; ++facets) {
    const Hit hit = obstacleOn(place, move).hit;
    if (hit.fraction > 1) {
      place = place + std::exchange(move, {});
    } else if (isGround(hit.normal) && facets < mostFacets) {
      place = place + hit.fraction * move + clearance;
      move.x *= 1 - hit.fraction;
      move.y = std::max(0.0, -move.x * hit.normal.x / hit.normal.y);
    } else {
      return std::nullopt;
    }
  }
  const double above = place.y - hero_.position.y;
  const auto [hit, platform, piece] = obstacleOn({hero_.position.x, place.y}, {0, -above});
  if (hit.fraction <= 0 || hit.fraction >= 1 || !isGround(hit.normal))
    return std::nullopt;
  return separationFrom(platform, platforms_[platform].pieces()[piece],
                        {(1 - hit.fraction) * above * hit.normal.y, hit.normal});
}

void Game::keepFooting(double seconds) {
  if (!hasLanded_ && std::exchange(hero_.footing, std::nullopt)) {
    const double descent = std::abs(hero_.velocity.x) * seconds * std::tan(steepestGround);
    probeGround(1e-6 + (tuning_.holdsOnSlopes ? descent : 0));
  }
  hasLanded_ = hasLanded_ && !tuning_.holdsOnSlopes;
}

// Lowers the character onto ground within reach, so that it runs down a slope rather than hops.
void Game::probeGround(double reach) {
  if (hero_.velocity.y > 0 || nextOverlap())
    return;
  const auto [hit, platform, piece] = obstacleOn(hero_.position, {0, -reach});
  if (hit.fraction > 1 || !isGround(hit.normal))
    return;
  putHero(hero_.position - Vec2{0, hit.fraction * reach});
  const Vec2 at = separationFrom(platform, platforms_[platform].pieces()[piece], {0, hit.normal}).at;
  hero_.footing = Footing{platform, hit.normal, at - hero_.position};
  slowAgainst(hit.normal, {});
}

}  // namespace rebond
