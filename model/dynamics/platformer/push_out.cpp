
#include "model/collision/contact_points.h"
#include "model/collision/swept.h"
#include "model/dynamics/platformer/game.h"

// How the character is kept out of the platforms.

namespace rebond {

Separation Game::separationFrom(std::size_t platform, const Convex& piece, const Push& push) const {
  const ContactPoints points = contactPoints(piece, hull(), push, 0);
  const ContactPoint& first = *points.begin();
  const ContactPoint& last = *(points.end() - 1);
  const double lean = first.depth - last.depth;
  return {platform, push, lerp(first.at, last.at, std::abs(lean) < 1e-9 ? 0.5 : (lean > 0 ? 0 : 1)),
          hero_.position};
}

// At a seam, the floor under the character is always at least as deep as the next tile's corner. Freed from
// the floor first, it only touches that corner.
std::optional<Separation> Game::nextOverlap() const {
  std::optional<Separation> chosen;
  for (std::size_t i = 0; i < platforms_.size(); ++i) {
    if (!platforms_[i].isSolid() || !meet(platforms_[i].bounds(), platforms_[player_].bounds()))
      continue;
    for (const Convex& piece : platforms_[i].pieces()) {
      const auto [verdict, push] = separatingAxisTest(piece, hull());
      if (verdict != Verdict::Overlap ||
          (chosen &&
           (tuning_.deepestFirst ? push.depth <= chosen->push.depth : push.depth >= chosen->push.depth)))
        continue;
      chosen = separationFrom(i, piece, push);
    }
  }
  if (chosen && chosen->push.normal != Vec2{0, 1} && tuning_.holdsOnSlopes && tuning_.deepestFirst) {
    if (const std::optional<Separation> climbed = climb())
      return climbed;
  }
  return chosen;
}

bool Game::isPathClear(Vec2 move) const {
  const Pieces player = platforms_[player_].pieces();
  return std::ranges::none_of(platforms_, [&](const Platform& platform) {
    return platform.isSolid() && piecewiseTest(platform.pieces(), player) != Verdict::Overlap &&
           sweepPieces(player, move, platform.pieces()).hit;
  });
}

std::optional<Vec2> Game::wayOut(const Push& push) const {
  const Vec2 n = push.normal;
  if (lastNormal_ && dot(n, *lastNormal_) < -1e-9) {
    // In a wedge, each push would undo the last. It slides along the last surface instead, if that is near.
    const Vec2 along = perpendicular(*lastNormal_);
    if (push.depth > 2 * stride_ * std::abs(dot(along, n)))
      return std::nullopt;
    return push.depth / dot(along, n) * along;
  }
  Vec2 move = push.depth * n;
  if (tuning_.holdsOnSlopes && isGround(n))
    move = {0, push.depth / n.y};
  else if (tuning_.holdsOnSlopes && n.y > 0 && hero_.footing)
    move = {push.depth / n.x, 0};  // too steep to climb: a wall
  if (tuning_.substeps && length(move) > 2 * stride_ && !isPathClear(move))
    return std::nullopt;
  return move;
}

void Game::slowAgainst(Vec2 n, Vec2 surfaceVelocity) {
  Vec2& velocity = hero_.velocity;
  if (tuning_.holdsOnSlopes && isGround(n)) {
    velocity.y = std::max(velocity.y, 0.0);
  } else if (tuning_.holdsOnSlopes && n.y > 0 && hero_.footing) {
    velocity.x = velocity.x * n.x < 0 ? 0 : velocity.x;  // too steep to climb: a wall
  } else {
    const double rise = std::max(velocity.y, 0.0);
    velocity = velocity - std::min(dot(velocity, n), 0.0) * n;
    if (tuning_.holdsOnSlopes)
      velocity.y = std::min(velocity.y, rise);  // a steep slope is no ramp
    if (double& carried = hero_.carried.x; carried * n.x < 0 && !hero_.footing)
      carried = std::clamp(surfaceVelocity.x, std::min(carried, 0.0), std::max(carried, 0.0));
  }
  const Vec2 last = lastNormal_.value_or(n);
  if (dot(n, last) < -1e-9 && std::min(dot(velocity, n), dot(velocity, last)) < -1e-9)
    velocity = {};  // the end of a wedge
}

void Game::separate(Separation overlap, Vec2 move) {
  const Vec2 n = overlap.push.normal;
  Vec2& velocity = hero_.velocity;
  const Body& platform = overlap.tested = platforms_[overlap.platform].bodyNow(way());
  const Vec2 surfaceVelocity =
      platform.velocity + platform.spin * perpendicular(overlap.at - platform.position);
  const bool isInValley = lastNormal_ && n.y > 0 && lastNormal_->y > 0 && n.x * lastNormal_->x < 0;
  const bool isCaughtUp = isGround(n) && velocity.y > 0 && velocity.y <= surfaceVelocity.y;  // by a lift
  const bool lands = isCaughtUp || ((isGround(n) || isInValley) &&
                                    (tuning_.holdsOnSlopes ? velocity.y : dot(velocity, n)) <= 1e-9);
  const double runBefore = std::abs(velocity.x);
  slowAgainst(n, surfaceVelocity);
  // Leaning on a wall stops a little new speed at every tick, which is not a stop.
  if (runBefore > (hero_.isSteered ? tuning_.runSpeed / 4 : 1e-9) && std::abs(velocity.x) < 1e-9)
    ++score_.stops;
  if (lands) {
    hero_.footing = Footing{overlap.platform, n, overlap.at - overlap.push.depth / 2 * n - hero_.position};
    velocity.y = isInValley || isCaughtUp ? 0 : velocity.y;
    hasLanded_ = true;
  }
  putHero(hero_.position + move);
  lastNormal_ = n;
  overlap.move = move;
  separations_.push_back(std::move(overlap));
}

// A character that has only run into too narrow a place goes back. One that has no room where it was is
// crushed.
void Game::goBackOrBeCrushed() {
  putHero(beforeMove_);
  hero_.velocity = {};
  if (pushOutOfLevel())
    return;
  ++score_.crushes;
  crush_ = {tick_, beforeMove_};
  comeBack();
}

}  // namespace rebond
