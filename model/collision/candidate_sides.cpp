#include "model/collision/candidate_sides.h"

#include <algorithm>

namespace rebond {

void CandidateSides::addRoundEnds() {
  // Either core finds the closest pair of vertices; the one with fewer vertices needs fewer axes.
  const bool fromA = a_.vertices.size() <= b_.vertices.size();
  const Convex& round = fromA ? a_ : b_;
  const Convex& other = fromA ? b_ : a_;
  std::array<Side, 2>& ends = roundEnds_.emplace();
  for (const Vec2 centre : round.vertices) {
    const Vec2 nearest =
        std::ranges::min(other.vertices, {}, [&](Vec2 v) { return squaredLength(v - centre); });
    // A centre on a vertex gives no direction. Sides then decide, and between two circles any axis does.
    if (nearest == centre && !(a_.sides.empty() && b_.sides.empty()))
      continue;
    const Vec2 normal = normalized(nearest - centre);
    const bool known = hasParallelSide(a_, normal) || hasParallelSide(b_, normal) ||
                       (roundEndCount_ > 0 && areParallel(ends[0].normal, normal));
    if (!known)
      ends.at(roundEndCount_++) = {normal, centre, nearest};
  }
}

}  // namespace rebond
