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

}  // namespace

bool overlapsAfter(Pieces body, Vec2 move, Pieces wall) {
  return std::ranges::any_of(body, [&](const Convex& piece) {
    return piecewiseTest(std::array{shifted(piece, move)}, wall) == Verdict::Overlap;
  });
}

PieceHit sweepPieces(Pieces body, Vec2 move, Pieces wall) {
  PieceHit first;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Bounds start = widened(boundsOf(body[i]), 1e-9 * body[i].reach);
    const Bounds swept = united(start, boundsAround(start.centre() + move, start.size() / 2));
    for (std::size_t j = 0; j < wall.size(); ++j) {
      if (!meet(swept, boundsOf(wall[j])))
        continue;
      if (const auto hit = sweptTest(body[i], move, wall[j]);
          hit && hit->fraction < first.hit.value_or(Hit{}).fraction)
        first = {hit, i, j};
    }
  }
  return first;
}

}  // namespace rebond
