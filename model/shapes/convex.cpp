#include "model/shapes/convex.h"

#include <algorithm>
#include <utility>

#include "model/shapes/polygon.h"

namespace rebond {
namespace {

std::uint16_t sectorOf(double angle) {
  constexpr std::size_t count = decltype(Convex::sectors)().size();
  return static_cast<std::uint16_t>(static_cast<std::size_t>((angle / pi + 2) * count) % count);
}

Convex placed(const Outline& local, const Transform& placement) {
  Convex convex;
  convex.radius = local.radius;
  const std::size_t count = local.vertices.size();
  for (const Vec2 vertex : local.vertices)
    convex.vertices.push_back(placement.toWorld(vertex));

  for (std::size_t i = 0; count > 1 && i < count; ++i) {
    const std::size_t next = (i + 1) % count;
    // Taken in the body's frame, where a small shape far from the origin has lost no digits.
    const Vec2 normal = placement.turn(normalized(perpendicular(local.vertices[i] - local.vertices[next])));
    const double angle = angleOf(normal);
    if (convex.sectors[sectorOf(angle)] && hasParallelSide(convex, normal))
      continue;
    convex.sides.push_back({normal, convex.vertices[i], convex.vertices[next], sectorOf(angle)});
    convex.sectors.set(sectorOf(angle - 1e-9)).set(sectorOf(angle + 1e-9));
  }

  const Bounds bounds = boundsOf(convex);
  convex.reach = std::max({-bounds.x.min, bounds.x.max, -bounds.y.min, bounds.y.max});
  return convex;
}

}  // namespace

bool hasParallelSide(const Convex& shape, Vec2 normal) {
  return std::ranges::any_of(shape.sides, [&](const Side& side) { return areParallel(side.normal, normal); });
}

void place(Convex& copy, const Convex& local, const Transform& placement) {
  double reach = 0;
  for (std::size_t i = 0; i < local.vertices.size(); ++i) {
    const Vec2 vertex = copy.vertices[i] = placement.toWorld(local.vertices[i]);
    reach = std::max({reach, std::abs(vertex.x), std::abs(vertex.y)});
  }
  for (std::size_t i = 0; i < local.sides.size(); ++i) {
    const Side& side = local.sides[i];
    copy.sides[i] = {placement.turn(side.normal), placement.toWorld(side.from), placement.toWorld(side.to)};
  }
  copy.reach = reach + local.radius;
  copy.sectors.set();  // any slice may now hold a normal
}

Convex hullOf(const Shape& shape, const Transform& placement) {
  Outline outline = outlineOf(shape);
  if (!isConvex(outline.vertices))
    outline.vertices = convexHull(outline.vertices);
  return placed(outline, placement);
}

std::vector<Convex> piecesOf(const Shape& shape, const Transform& placement) {
  const Outline outline = outlineOf(shape);
  if (isConvex(outline.vertices))
    return {placed(outline, placement)};
  std::vector<Convex> pieces;
  for (std::vector<Vec2>& piece : convexPieces(outline.vertices))
    pieces.push_back(placed({std::move(piece)}, placement));
  return pieces;
}

}  // namespace rebond
