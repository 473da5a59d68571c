#include "model/collision/sat.h"
#include "model/core/pulse.h"
#include "model/dynamics/rigid/contact_finder.h"
#include "model/dynamics/rigid/seams.h"

// The contact finder's narrow phase.

namespace rebond {
namespace {

/// `earlier` is where this pair's points would be in the last tick's lists.
void inheritImpulses(ContactConstraint& contact, const ManifoldPoint& point, bool isAlone,
                     const Contacts& before, std::size_t earlier) {
  const auto isOfPair = [&](std::size_t i) {
    return i < before.points.size() && before.points[i].pieces == point.pieces;
  };
  const bool wasAlone = !isOfPair(earlier + 1);
  const std::size_t same = earlier + (wasAlone ? 0 : point.end);
  if (!isOfPair(same) || (before.points[same].end != point.end && !(isAlone && wasAlone)))
    return;
  contact.normal.impulse = before.constraints[same].normal.impulse;
  contact.tangent.impulse = before.constraints[same].tangent.impulse;
}

}  // namespace

std::pair<Vec2, ContactPoints> ContactFinder::manifoldOf(BodyPair pair, double slop) const {
  const Convex& first = pieces_[pair.first];
  const Convex& second = pieces_[pair.second];
  const auto [verdict, push] = separatingAxisTest(first, second);
  if (verdict == Verdict::Apart)
    return {};
  const ContactPoints points = contactPoints(first, second, push, 4 * slop);
  std::vector<Seam> seams;
  const auto addSeams = [&](BodyId piece, BodyId toucher, double way) {
    for (const BodyPair& near : std::ranges::equal_range(neighbours_, piece, {}, &BodyPair::first)) {
      if (const Seam seam{pieces_[piece], pieces_[near.second], pieces_[toucher], way, slop};
          meet(widened(boxes_[near.second], slop), boxes_[toucher]) && seam.isAt(points, push.normal) &&
          mayCollide(owners_[near.second], owners_[toucher]))
        seams.push_back(seam);
    }
  };
  if (owners_[pair.first].hasNeighbours)
    addSeams(pair.first, pair.second, 1);
  if (owners_[pair.second].hasNeighbours)
    addSeams(pair.second, pair.first, -1);
  if (const std::optional<Vec2> normal =
          seams.empty() ? std::nullopt : normalOverSeams(seams, push, points.begin()->at))
    return {*normal, pointsAcross(first, second, *normal, slop)};
  return {push.normal, points};
}

void ContactFinder::findContacts(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies,
                                 const Contacts& before, Contacts& found) const {
  found.constraints.clear();
  found.points.clear();
  std::size_t earlier = 0;
  for (const BodyPair& pair : pairs_) {
    if ((&pair - pairs_.data()) % 256 == 0)
      pulse();
    while (earlier < before.points.size() && before.points[earlier].pieces < pair)
      ++earlier;
    const Owner& a = owners_[pair.first];
    const Owner& b = owners_[pair.second];
    const double slop = std::min(a.slop, b.slop);
    const auto [normal, points] = manifoldOf(pair, slop);
    for (const ContactPoint& point : points) {
      const auto along = [&](Vec2 axis) {
        return constraintAlong(axis, solverBodies[a.body], point.at - bodies[a.body].centre,
                               solverBodies[b.body], point.at - bodies[b.body].centre);
      };
      found.constraints.push_back({a.body, b.body, &point + 1 != points.end(),
                                   a.rootOfFriction * b.rootOfFriction, along(normal),
                                   along(perpendicular(normal))});
      found.points.push_back(
          {pair, point.at, point.depth, slop, std::max(a.restitution, b.restitution), 0, point.end});
      inheritImpulses(found.constraints.back(), found.points.back(), points.count == 1, before, earlier);
    }
  }
}

}  // namespace rebond
