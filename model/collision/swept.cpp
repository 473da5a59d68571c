#include "model/collision/swept.h"

namespace rebond {
namespace {

Convex shifted(Convex convex, Vec2 offset) {
  for (Vec2& vertex : convex.vertices)
    vertex = vertex + offset;
  for (Side& side : convex.sides) {
    side.from = side.from + offset;
    side.to = side.to + offset;
  }
  const Bounds bounds = boundsOf(convex);
  convex.reach = std::max({-bounds.x.min, bounds.x.max, -bounds.y.min, bounds.y.max});
  return convex;
}

PieceHit earliestHit(Pieces body, Vec2 move, Pieces wall, bool grazeCounts) {
  PieceHit first;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Bounds start = widened(boundsOf(body[i]), 1e-9 * body[i].reach);
    const Bounds swept = united(start, boundsAround(start.centre() + move, start.size() / 2));
    for (std::size_t j = 0; j < wall.size(); ++j) {
      const std::optional<Hit> hit =
          meet(swept, boundsOf(wall[j])) ? sweptTest(body[i], move, wall[j]) : std::nullopt;
      if (!hit || !(grazeCounts || hitAtOnce(shifted(body[i], hit->fraction * move), move, wall[j])))
        continue;
      const Hit best = earlier(first.hit.value_or(Hit{}), *hit, move);
      if (!first.hit || best.normal != first.hit->normal || best.fraction < first.hit->fraction)
        first = {best, i, j};
    }
  }
  return first;
}

}  // namespace

// Corner to corner, they touch along two axes, and the move must close both.
std::optional<Hit> hitAtOnce(const Convex& body, Vec2 move, const Convex& wall) {
  const double tolerance = touchTolerance(body, wall);
  const double depth = separatingAxisTest(wall, body).push.depth;
  Hit first;
  for (const Side& side : CandidateSides(wall, body)) {
    for (const Vec2 normal : {side.normal, -side.normal}) {
      if (project(wall, normal).max - project(body, normal).min > std::max(depth, 0.0) + tolerance)
        continue;
      if (depth <= tolerance && dot(move, normal) >= -tolerance)
        return std::nullopt;
      first = earlier(first, {0, normal}, move);
    }
  }
  return first;
}

bool overlapsAfter(Pieces body, Vec2 move, Pieces wall) {
  return std::ranges::any_of(body, [&](const Convex& piece) {
    return piecewiseTest(std::array{shifted(piece, move)}, wall) == Verdict::Overlap;
  });
}

// A body that slides along a concave wall grazes the cuts between its pieces.
PieceHit sweepPieces(Pieces body, Vec2 move, Pieces wall) {
  return earliestHit(body, move, wall, piecewiseTest(body, wall) == Verdict::Apart);
}

PieceHit firstEntry(Pieces body, Vec2 move, Pieces wall) {
  return earliestHit(body, move, wall, false);
}

}  // namespace rebond
