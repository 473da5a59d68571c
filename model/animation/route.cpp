#include "model/animation/route.h"

#include <algorithm>

namespace rebond {

Route::Route(std::vector<Vec2> closed) : points(std::move(closed)), reached{0} {
  points.erase(std::ranges::unique(points).begin(), points.end());
  if (points.size() == 1)  // a speck, far from the origin
    points.push_back(points.front());
  for (std::size_t i = 1; i < points.size(); ++i)
    reached.push_back(reached.back() + std::max(length(points[i] - points[i - 1]), 1e-300));
}

std::size_t Route::sideAt(double distance) const {
  return std::upper_bound(reached.begin() + 1, reached.end() - 1, distance) - reached.begin() - 1;
}

std::vector<Vec2> smoothLoop(std::span<const Vec2> corners) {
  constexpr int sides = 48;
  const std::size_t count = corners.size();
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 from = corners[i];
    const Vec2 to = corners[(i + 1) % count];
    const Vec2 leaving = (to - corners[(i + count - 1) % count]) / 2;
    const Vec2 arriving = (corners[(i + 2) % count] - from) / 2;
    for (int side = 0; side < sides; ++side) {
      const double u = static_cast<double>(side) / sides;
      points.push_back(lerp(from, to, u * u * (3 - 2 * u)) +
                       u * (1 - u) * ((1 - u) * leaving - u * arriving));
    }
  }
  points.push_back(points.front());
  return points;
}

}  // namespace rebond
