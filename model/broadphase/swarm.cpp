#include "model/broadphase/swarm.h"

#include <array>

#include "model/core/random.h"
#include "model/core/transform.h"

namespace rebond {
namespace {

Interval drifted(Interval start, double distance, Interval cage) {
  const double room = cage.size() - start.size();
  if (distance == 0 || room <= 0)
    return start;
  const double laps = (start.min - cage.min + distance) / (2 * room);
  const double min = cage.min + room * (1 - std::abs(2 * (laps - std::floor(laps)) - 1));
  return {min, min + start.size()};
}

}  // namespace

Bounds Drifter::at(double t) const {
  return {drifted(start.x, t * velocity.x, cage.x), drifted(start.y, t * velocity.y, cage.y)};
}

Bounds arenaFor(std::size_t count) {
  const Interval side{0, 2.5 * std::sqrt(static_cast<double>(count))};
  return {side, side};
}

std::vector<Drifter> makeSwarm(SwarmKind kind, std::size_t count, std::uint64_t seed) {
  constexpr std::array<Vec2, 3> clusters{{{0.23, 0.7}, {0.72, 0.79}, {0.64, 0.27}}};
  const Bounds arena = arenaFor(count);
  const double side = arena.x.size();
  Random random(seed);
  std::vector<Drifter> swarm;
  swarm.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    double size = random.between(0.5, 1);
    double speed = random.between(0.5, 2);
    Bounds cage = arena;
    if (kind == SwarmKind::Clustered) {  // a model of the even crowd, seven times smaller, in three places
      size /= 7;
      speed /= 7;
      cage =
          boundsAround(side * clusters.at(i % clusters.size()), side / 14 / std::numbers::sqrt3 * Vec2{1, 1});
    } else if (kind == SwarmKind::LinedUp) {  // as small as it takes to leave room along the line
      size *= std::min(1.0, side / static_cast<double>(count));
      cage.x = widened(Interval{side / 2, side / 2}, 0.9 * size);
    } else if (kind == SwarmKind::MixedSizes) {
      size *= i % 8 == 0 ? side / 3 : 0.3;
    }
    const Bounds room = widened(cage, -size / 2);
    const Vec2 centre{random.between(room.x.min, room.x.max), random.between(room.y.min, room.y.max)};
    swarm.push_back(
        {boundsAround(centre, {size / 2, size / 2}), speed * direction(random.between(0, 2 * pi)), cage});
  }
  return swarm;
}

}  // namespace rebond
