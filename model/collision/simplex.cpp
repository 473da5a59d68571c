#include "model/collision/simplex.h"

#include <algorithm>
#include <array>

namespace rebond {
namespace {

/// Taken along the segment's normal where it can be: near the origin, a blend of the ends would point
/// anywhere.
Vec2 nearestToOrigin(Vec2 from, Vec2 to) {
  if (dot(from, to - from) >= 0)
    return from;
  if (dot(to, from - to) >= 0)
    return to;
  const Vec2 normal = perpendicular(normalized(to - from));
  return dot(from, normal) * normal;
}

bool holds(const std::vector<Witness>& corners, const Witness& corner) {
  return std::ranges::find(corners, corner.point(), &Witness::point) != corners.end();
}

}  // namespace

Witness support(const Outline& a, const Outline& b, Vec2 towards) {
  const auto along = [&](Vec2 vertex) { return dot(vertex, towards); };
  return {std::ranges::max(a.vertices, {}, along), std::ranges::min(b.vertices, {}, along)};
}

Witness nearestBetween(const Witness& from, const Witness& to) {
  const Vec2 side = to.point() - from.point();
  const double share =
      side == Vec2{} ? 0 : std::clamp(-dot(from.point(), side) / squaredLength(side), 0.0, 1.0);
  return {lerp(from.onA, to.onA, share), lerp(from.onB, to.onB, share)};
}

Vec2 Simplex::shrinkToNearest() {
  if (corners.size() == 3) {
    const auto [p, q, r] = std::array{corners[0].point(), corners[1].point(), corners[2].point()};
    const std::array turns{cross(p, q), cross(q, r), cross(r, p)};
    if (std::ranges::min(turns) > 0 || std::ranges::max(turns) < 0)
      return {};
    // The newest corner came nearer than the old side, so it is kept.
    const bool keepsFirst = squaredLength(nearestToOrigin(p, r)) < squaredLength(nearestToOrigin(q, r));
    corners.erase(corners.begin() + (keepsFirst ? 1 : 0));
  }
  const Vec2 nearest = nearestToOrigin(corners.front().point(), corners.back().point());
  if (const auto alone = std::ranges::find(corners, nearest, &Witness::point); alone != corners.end())
    corners = {*alone};
  return nearest;
}

bool Simplex::add(const Witness& corner) {
  if (holds(corners, corner))
    return false;
  corners.push_back(corner);
  return true;
}

Polytope::Polytope(const Outline& a, const Outline& b, Simplex simplex) {
  for (int quarter = 0; quarter < 4 && simplex.corners.size() == 1; ++quarter)
    simplex.add(support(a, b, direction(quarter * pi / 2)));
  corners_ = std::move(simplex.corners);
  if (corners_.size() == 3 && cross(corners_[0].point(), corners_[1].point()) < 0)
    std::swap(corners_[0], corners_[1]);
}

Polytope::Edge Polytope::nearestEdge() const {
  Edge nearest;
  for (std::size_t i = 0; i < corners_.size(); ++i) {
    const Vec2 from = corners_[i].point();
    const Vec2 normal = normalized(perpendicular(from - corners_[(i + 1) % corners_.size()].point()));
    if (dot(from, normal) < nearest.distance)
      nearest = {i, normal, dot(from, normal)};
  }
  return nearest;
}

bool Polytope::has(const Witness& corner) const {
  return holds(corners_, corner);
}

void Polytope::split(const Edge& edge, const Witness& corner) {
  corners_.insert(corners_.begin() + static_cast<std::ptrdiff_t>(edge.index + 1), corner);
}

}  // namespace rebond
