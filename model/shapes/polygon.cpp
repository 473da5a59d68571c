#include "model/shapes/polygon.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "model/core/interval.h"
#include "model/core/pulse.h"

namespace rebond {
namespace {

/// 1 when a, b, c turn left, -1 when they turn right, 0 when they are in line to within rounding.
int turnOf(Vec2 a, Vec2 b, Vec2 c) {
  const auto largest = [](Vec2 v) { return std::max(std::abs(v.x), std::abs(v.y)); };
  const double rounding =
      1e-14 * std::max({largest(a), largest(b), largest(c)}) * (largest(b - a) + largest(c - b));
  const double turn = cross(b - a, c - b);
  if (std::abs(turn) <= rounding)
    return 0;
  return turn > 0 ? 1 : -1;
}

bool liesOnSegment(Vec2 from, Vec2 to, Vec2 point) {
  return dot(from - point, to - point) <= 0 && turnOf(from, point, to) == 0;
}

bool segmentsMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  if (std::max(a.x, b.x) < std::min(c.x, d.x) || std::max(c.x, d.x) < std::min(a.x, b.x))
    return false;
  return (turnOf(a, b, c) * turnOf(a, b, d) < 0 && turnOf(c, d, a) * turnOf(c, d, b) < 0) ||
         liesOnSegment(a, b, c) || liesOnSegment(a, b, d) || liesOnSegment(c, d, a) || liesOnSegment(c, d, b);
}

using Ring = std::vector<std::size_t>;  // indices of corners, anticlockwise

bool isEar(std::span<const Vec2> corners, const Ring& ring, std::size_t tip) {
  const Vec2 a = corners[ring[(tip + ring.size() - 1) % ring.size()]];
  const Vec2 b = corners[ring[tip]];
  const Vec2 c = corners[ring[(tip + 1) % ring.size()]];
  return turnOf(a, b, c) > 0 && std::ranges::none_of(ring, [&](std::size_t other) {
           const Vec2 p = corners[other];
           return p != a && p != b && p != c && turnOf(c, a, p) >= 0 && turnOf(a, b, p) >= 0 &&
                  turnOf(b, c, p) >= 0;
         });
}

std::vector<Ring> clipEars(std::span<const Vec2> corners) {
  Ring ring(corners.size());
  std::iota(ring.begin(), ring.end(), 0);
  std::vector<Ring> triangles;
  std::size_t tip = 0;
  std::size_t tried = 0;
  // A whole lap without an ear means that what is left has no area.
  while (ring.size() >= 3 && tried < ring.size()) {
    tip %= ring.size();
    if (!isEar(corners, ring, tip)) {
      ++tip;
      ++tried;
      continue;
    }
    triangles.push_back(
        {ring[(tip + ring.size() - 1) % ring.size()], ring[tip], ring[(tip + 1) % ring.size()]});
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
    tried = 0;
  }
  return triangles;
}

/// Joins two rings along the side from -> to of `left`, unless that makes a dent.
std::optional<Ring> joinedIfConvex(std::span<const Vec2> corners, Ring left, Ring right, std::size_t from,
                                   std::size_t to) {
  std::ranges::rotate(left, std::ranges::find(left, to));
  std::ranges::rotate(right, std::ranges::find(right, from));
  if (turnOf(corners[left[left.size() - 2]], corners[from], corners[right[1]]) < 0 ||
      turnOf(corners[right[right.size() - 2]], corners[to], corners[left[1]]) < 0)
    return std::nullopt;
  left.insert(left.end(), right.begin() + 1, right.end() - 1);
  return left;
}

}  // namespace

std::optional<PolygonFault> findFault(std::span<const Vec2> vertices) {
  if (vertices.size() < 3)
    return PolygonFault::TooFewVertices;
  pulse();
  const std::vector<Vec2> corners = cornersOf(vertices);
  const std::size_t count = corners.size();
  if (count < 3 || convexHull(corners).size() < 3)
    return PolygonFault::NoArea;
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
      if (segmentsMeet(corners[i], corners[i + 1], corners[j], corners[(j + 1) % count]))
        return PolygonFault::SidesCross;
    }
  }
  return std::nullopt;
}

std::vector<Vec2> cornersOf(std::span<const Vec2> vertices) {
  std::vector<Vec2> corners(vertices.begin(), vertices.end());
  if (signedArea(corners) < 0)
    std::ranges::reverse(corners);
  for (std::size_t i = 0; corners.size() > 2 && i < corners.size();) {
    const std::size_t count = corners.size();
    if (liesOnSegment(corners[(i + count - 1) % count], corners[(i + 1) % count], corners[i]))
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
    else
      ++i;
  }
  std::ranges::rotate(corners,
                      std::ranges::max_element(corners, {}, [](Vec2 v) { return std::pair(v.x, -v.y); }));
  return corners;
}

double signedArea(std::span<const Vec2> vertices) {
  double twice = 0;
  for (std::size_t i = 2; i < vertices.size(); ++i)
    twice += cross(vertices[i - 1] - vertices[0], vertices[i] - vertices[0]);
  return twice / 2;
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
  if (from == to)
    return from;
  return lerp(from, to, Interval{0, 1}.clamp(dot(point - from, to - from) / squaredLength(to - from)));
}

std::vector<Vec2> clippedTo(std::span<const Vec2> vertices, Vec2 onLine, Vec2 normal) {
  std::vector<Vec2> kept;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Vec2 next = vertices[(i + 1) % vertices.size()];
    const double here = dot(vertices[i] - onLine, normal);
    const double there = dot(next - onLine, normal);
    if (here >= 0)
      kept.push_back(vertices[i]);
    if (here * there < 0)
      kept.push_back(lerp(vertices[i], next, here / (here - there)));
  }
  return kept;
}

bool isConvex(std::span<const Vec2> corners) {
  const std::size_t count = corners.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (turnOf(corners[i], corners[(i + 1) % count], corners[(i + 2) % count]) < 0)
      return false;
  }
  return true;
}

std::vector<Vec2> convexHull(std::span<const Vec2> corners) {
  std::vector<Vec2> sorted(corners.begin(), corners.end());
  std::ranges::sort(sorted, {}, [](Vec2 v) { return std::pair(v.x, v.y); });
  std::vector<Vec2> hull;
  for (int chain = 0; chain < 2; ++chain) {  // Andrew's method: the lower chain, then the upper
    const std::size_t start = hull.size();
    for (const Vec2 point : sorted) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(sorted);
  }
  return cornersOf(hull);
}

std::vector<std::vector<Vec2>> convexPieces(std::span<const Vec2> corners) {
  pulse();
  std::vector<Ring> rings = clipEars(corners);
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> ringOfSide;
  const auto claimSides = [&](std::size_t owner) {
    const Ring& ring = rings[owner];
    for (std::size_t i = 0; i < ring.size(); ++i)
      ringOfSide[{ring[i], ring[(i + 1) % ring.size()]}] = owner;
  };
  for (std::size_t i = 0; i < rings.size(); ++i)
    claimSides(i);

  for (const auto& [side, owner] : ringOfSide) {
    const auto [from, to] = side;
    const auto neighbour = ringOfSide.find({to, from});
    if (from > to || neighbour == ringOfSide.end())
      continue;
    if (auto joined = joinedIfConvex(corners, rings[owner], rings[neighbour->second], from, to)) {
      rings[neighbour->second].clear();
      rings[owner] = std::move(*joined);
      claimSides(owner);
    }
  }

  std::vector<std::vector<Vec2>> pieces;
  for (const Ring& ring : rings) {
    std::vector<Vec2> piece;
    for (const std::size_t index : ring)
      piece.push_back(corners[index]);
    if (!piece.empty())
      pieces.push_back(cornersOf(piece));
  }
  return pieces;
}

}  // namespace rebond
