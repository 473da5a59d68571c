#include "model/dynamics/rigid/seams.h"

#include "model/collision/sat.h"

namespace rebond {
namespace {

/// By how much the neighbour goes farther than the piece, along a direction.
double stepAlong(const Seam& seam, Vec2 out) {
  return project(seam.neighbour, out).max - project(seam.piece, out).max;
}

/// Whether the surface has this normal near a point.
bool isOpen(const Seam& seam, Vec2 out, Vec2 at) {
  if (stepAlong(seam, out) <= seam.slop)
    return true;  // a flat surface, or a ridge
  // In a hollow, as at the foot of a ramp, it must be a side of the piece with nothing in front.
  const double level = project(seam.piece, out).max;
  Interval side;
  for (const Vec2 vertex : seam.piece.vertices) {
    if (dot(vertex, out) + seam.piece.radius >= level - touchTolerance(seam.piece, seam.neighbour))
      side.include(cross(out, vertex));
  }
  side = widened(side, -seam.slop);
  return !side.isEmpty() && !contains(seam.neighbour, side.clamp(cross(out, at)) * perpendicular(out) +
                                                          (level + seam.slop) * out);
}

}  // namespace

bool Seam::isAt(const ContactPoints& points, Vec2 normal) const {
  const Bounds near = widened(boundsOf(neighbour), slop);
  return std::ranges::any_of(points, [&](const ContactPoint& point) {
    const Vec2 onPiece = point.at + way * point.depth / 2 * normal;
    return point.depth >= -slop && near.contains(onPiece) &&
           contains({neighbour.vertices, neighbour.radius + slop}, onPiece);
  });
}

std::optional<Vec2> normalOverSeams(std::span<const Seam> seams, const Push& push, Vec2 at) {
  Push shortest;
  for (const Seam& seam : seams) {
    if (stepAlong(seam, seam.way * push.normal) <= touchTolerance(seam.piece, seam.neighbour))
      continue;
    const double sunk = std::max(separatingAxisTest(seam.neighbour, seam.toucher).push.depth, 0.0);
    const double deepest = 4 * (push.depth + sunk) + seam.slop;  // any more would be by some far side
    const auto tryAlong = [&](Vec2 out) {
      const double level = project(seam.piece, out).max;
      const Interval shadow = project(seam.toucher, out);
      if (level - shadow.min < std::min(shortest.depth, deepest) && shadow.centre() > level &&
          std::ranges::all_of(seams,
                              [&](const Seam& any) { return isOpen(any, any.way * seam.way * out, at); }))
        shortest = {level - shadow.min, seam.way * out};
    };
    for (const Convex* owner : {&seam.piece, &seam.neighbour}) {
      for (const Side& side : owner->sides) {
        tryAlong(side.normal);
        tryAlong(-side.normal);
      }
    }
  }
  return shortest.depth < infinity ? std::optional(shortest.normal) : std::nullopt;
}

}  // namespace rebond
