#include "views/labs/circles/circle_pair.h"

#include "lessons/text/numbers.h"
#include "model/collision/sat.h"

namespace rebond {

CirclePair::CirclePair(const Scene& shown)
    : ShapePair(shown), readings(*this), circleIndex(a.outline.isDisc() ? 0 : 1) {
  const Vec2 middle = circle().outline.vertices[0];
  const Body& body = scene.bodies[1 - circleIndex];
  const std::vector<Vec2>& core = other().outline.vertices;
  Vec2 nearest = core[0];
  if (const auto* box = std::get_if<Box>(&body.shape))
    nearest = nearestInBox(middle, box->size / 2, body.placement(), lines);
  else if (core.size() == 2)
    nearest = nearestOnCore(middle, core[0], core[1], lines);
  else if (core.size() > 2)
    nearest = contains(other().outline, middle) ? middle : nearestOnSides(middle, core, lines);
  isCentreInside = core.size() > 1 && length(nearest - middle) <= tolerance();
  discs.at(circleIndex) = {middle, circle().outline.radius};
  discs.at(1 - circleIndex) = {isCentreInside ? middle : nearest, other().outline.radius};

  contact = circleTest(discs[0], discs[1], tolerance(), lines);
  const Vec2 offset = discs[1].centre - discs[0].centre;
  if (isCentreInside)
    contact = separatingAxisTest(a.hull, b.hull);
  else if (contact.verdict == Verdict::Apart)
    contact.push = {discs[0].radius + discs[1].radius - length(offset), normalized(offset)};
}

QString CirclePair::squareText(double square) {
  return square >= 1e4 && square < 1e6 ? wholeNumber(std::lround(square)) : significant(square, 5);
}

}  // namespace rebond
