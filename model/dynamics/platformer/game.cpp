#include "model/dynamics/platformer/game.h"

#include <utility>

#include "model/collision/piecewise.h"
#include "model/collision/projection.h"

namespace rebond {
namespace {

constexpr double pitDepth = 5;  // metres under the lowest platform

}  // namespace

Game::Game(const std::vector<Body>& bodies, const Tuning& tuning, Tick patrolTicks)
    : tuning_(tuning), patrolTicks_(patrolTicks) {
  edit({0, 0, bodies});
  start_ = hero_.position;
  if (hero_.velocity.y > 0)  // it starts with a jump
    takeOffHeight_ = start_.y;
  probeGround(1e-6);
}

void Game::edit(const Splice& splice) {
  std::vector<Vec2> taken;
  for (const Platform& platform : platforms_) {
    if (platform.isTaken)
      taken.push_back(platform.bodyNow(1).position);
  }
  splice.applyTo(platforms_, [&](const Body& body) {
    Platform platform(body, way());
    platform.isTaken = platform.isCoin() && std::ranges::count(taken, body.position) > 0;
    return platform;
  });
  player_ = std::ranges::find_if(platforms_, isPlayer, &Platform::given) - platforms_.begin();
  if (const auto player = std::ranges::find_if(splice.bodies, isPlayer); player != splice.bodies.end()) {
    hero_.position = player->position;
    hero_.velocity = player->velocity;
  }
  stride_ = widthOf(hull()) / 5;
  beforeMove_ = hero_.position;

  flight_.reset();
  if (std::exchange(hero_.footing, std::nullopt))
    probeGround(1e-6);
  separations_.clear();
}

Body Game::bodyNow(std::size_t index) const {
  Body body = platforms_[index].bodyNow(way());
  body.velocity = index == player_ ? hero_.velocity : body.velocity;
  return body;
}

void Game::putHero(Vec2 position) {
  hero_.position = position;
  platforms_[player_].moveTo(position);
}

int Game::countSubsteps() {
  substeps_ = 1;
  if (!tuning_.substeps)
    return 1;
  const double fastest = mostSubsteps * stride_ / tuning_.h;
  if (length(hero_.velocity) > fastest)
    hero_.velocity = fastest * normalized(hero_.velocity);
  const double own = tuning_.h * (length(hero_.velocity) + length(hero_.carried));
  double theirs = 0;
  for (const Platform& platform : platforms_) {
    const double travel = tuning_.h * platform.topSpeed();
    if (platform.isSolid() &&
        meet(widened(platform.bounds(), own + travel + stride_), platforms_[player_].bounds()))
      theirs = std::max(theirs, travel);
  }
  return substeps_ =
             static_cast<int>(std::clamp<double>(std::ceil((own + theirs) / stride_), 1, mostSubsteps));
}

void Game::movePlatforms(double fraction) {
  if (hero_.footing) {
    underfoot_ = platforms_[hero_.footing->platform].placement();
    hero_.carried = {};
  }
  for (Platform& platform : platforms_)
    platform.moveTo(tuning_.h * (static_cast<double>(platform.ticksTravelled) + way() * fraction),
                    tuning_.h * (static_cast<double>(platform.ticksTurned) + fraction));
}

void Game::carryRider(double seconds) {
  const Footing footing = hero_.footing.value_or(Footing{});
  const Platform& platform = platforms_[footing.platform];
  const Vec2 foot = hero_.position + footing.foot;
  const Vec2 move =
      platform.topSpeed() > 0 ? carriedAlong(foot, underfoot_, platform.placement()) - foot : Vec2{};
  hero_.carried = move / seconds;
  putHero(hero_.position + move);
}

void Game::moveHero(double seconds) {
  beforeMove_ = hero_.position;
  putHero(hero_.position + seconds * (hero_.velocity + Vec2{hero_.footing ? 0 : hero_.carried.x, 0}));
}

void Game::collectCoins() {
  const Platform& player = platforms_[player_];
  for (Platform& coin : platforms_) {
    if (coin.isCoin() && !coin.isTaken && meet(coin.bounds(), player.bounds()))
      coin.isTaken = piecewiseTest(coin.pieces(), player.pieces()) != Verdict::Apart;
  }
}

void Game::keepScore(const Hero& before) {
  if (hero_.jumps > before.jumps) {
    score_.jumpHeight = 0;
    takeOffHeight_ = before.position.y;
  }
  score_.jumpHeight = std::max(score_.jumpHeight, hero_.position.y - takeOffHeight_);
  if (hero_.footing)
    takeOffHeight_ = infinity;

  const double fall = tuning_.g * tuning_.h;
  const bool wasCrushed = crush_ && crush_->first == tick_;
  const bool flewFreely = separations_.empty() && !hero_.footing && !wasCrushed;
  if (!flewFreely)
    flight_.reset();
  else if (!flight_ || hero_.velocity.y != before.velocity.y - fall)
    flight_ = Flight{before.position.y, hero_.velocity.y + fall, 1};
  else
    ++flight_->ticks;
}

void Game::endTick(const Hero& before) {
  keepScore(before);
  hero_.carried = hero_.footing ? hero_.carried : Vec2{hero_.carried.x, 0};
  for (Platform& platform : platforms_) {
    platform.ticksTravelled += static_cast<Tick>(way());
    ++platform.ticksTurned;
  }
  ++tick_;
  if (tuning_.comesBackFromFalls && hasFallenOut()) {
    ++score_.falls;
    comeBack();
  }
}

bool Game::hasFallenOut() const {
  const double above = hero_.position.y + pitDepth;
  return above < start_.y && std::ranges::all_of(
                                 platforms_,
                                 [&](const Platform& platform) {
                                   return isPlayer(platform.given()) || above < platform.bounds().y.min;
                                 });
}

// To the start, or to the first free place above it.
void Game::comeBack() {
  hero_ = {.position = start_,
           .velocity = {},
           .jumps = hero_.jumps,
           .heldJump = hero_.heldJump,
           .isSteered = hero_.isSteered};
  putHero(start_);
  for (double rise = stride_; nextOverlap(); rise *= 1.25)
    putHero(start_ + Vec2{0, rise});
  beforeMove_ = hero_.position;
  takeOffHeight_ = infinity;
  flight_.reset();
  separations_.clear();
}

}  // namespace rebond
