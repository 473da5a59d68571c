#include "model/dynamics/rigid/contact_finder.h"

#include "model/collision/contact_points.h"
#include "model/collision/sat.h"
#include "model/core/pulse.h"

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

void ContactFinder::setBodies(std::span<const RigidBody> bodies, std::vector<BodyPair> joined) {
  joined_ = std::move(joined);
  pieces_.clear();
  owners_.clear();
  boxes_.clear();
  pairs_.clear();
  for (BodyId id = 0; id < bodies.size(); ++id) {
    const BodyProperties& properties = *bodies[id].properties;
    const Body& body = properties.body;
    for (const Convex& piece : properties.pieces) {
      place(pieces_.emplace_back(piece), piece, {bodies[id].centre, bodies[id].angle});
      boxes_.push_back(boundsOf(pieces_.back()));
      owners_.push_back(
          {id, body.layer, body.isStatic, std::sqrt(body.friction), body.restitution, properties.slop});
    }
  }
  cellSize_ = suitableCellSize(boxes_) / 2;  // bodies that rest on each other are denser than a swarm
}

BodyId ContactFinder::firstPieceOf(std::size_t body) const {
  return static_cast<BodyId>(std::ranges::lower_bound(owners_, body, {}, &Owner::body) - owners_.begin());
}

bool ContactFinder::mayCollide(const Owner& a, const Owner& b) const {
  return a.body != b.body && !(a.isStatic && b.isStatic) &&
         (a.layer == b.layer || a.layer == 0 || b.layer == 0) &&
         !std::ranges::binary_search(joined_, BodyPair{a.body, b.body});
}

void ContactFinder::findPairs(std::span<const RigidBody> bodies) {
  std::size_t next = 0;
  for (const RigidBody& body : bodies) {
    const Transform placement(body.centre, body.angle);
    for (const Convex& piece : body.properties->pieces) {
      place(pieces_[next], piece, placement);
      boxes_[next] = widened(boundsOf(pieces_[next]), 1e-11 * pieces_[next].reach);  // to touch is to meet
      ++next;
    }
  }
  PairSearch search{boxes_};
  search.reused = &grid_;
  search.pairs.reserve(2 * pairs_.size());
  searchWithCells(search, cellSize_);
  search.settle(search.offered % PairSearch::batchSize);
  for (auto& [a, b] : search.pairs)
    std::tie(a, b) = BodyPair(std::minmax(a, b));
  std::erase_if(search.pairs,
                [&](BodyPair pair) { return !mayCollide(owners_[pair.first], owners_[pair.second]); });
  keepInOrder(search.pairs);
}

// So that the result does not depend on the grid, and last tick's points are found in one pass. Two counting
// sorts, by the second piece and then by the first.
void ContactFinder::keepInOrder(std::span<const BodyPair> pairs) {
  std::vector<BodyId> starts;
  const auto sortBy = [&](BodyId BodyPair::* key, std::span<const BodyPair> from, std::vector<BodyPair>& to) {
    starts.assign(pieces_.size() + 1, 0);
    for (const BodyPair& pair : from)
      ++starts[pair.*key + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    to.resize(from.size());
    for (const BodyPair& pair : from)
      to[starts[pair.*key]++] = pair;
  };
  std::vector<BodyPair> bySecond;
  sortBy(&BodyPair::second, pairs, bySecond);
  sortBy(&BodyPair::first, bySecond, pairs_);
}

void ContactFinder::findContacts(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies,
                                 const Contacts& before, Contacts& found) const {
  found.constraints.clear();
  found.points.clear();
  std::size_t earlier = 0;
  for (const BodyPair& pair : pairs_) {
    if ((&pair - pairs_.data()) % 256 == 0)
      pulse();
    const Convex& first = pieces_[pair.first];
    const Convex& second = pieces_[pair.second];
    const auto [verdict, push] = separatingAxisTest(first, second);
    if (verdict == Verdict::Apart)
      continue;
    while (earlier < before.points.size() && before.points[earlier].pieces < pair)
      ++earlier;
    const Owner& a = owners_[pair.first];
    const Owner& b = owners_[pair.second];
    const double slop = std::min(a.slop, b.slop);
    const ContactPoints points = contactPoints(first, second, push, 4 * slop);
    for (const ContactPoint& point : points) {
      const auto along = [&](Vec2 axis) {
        return constraintAlong(axis, solverBodies[a.body], point.at - bodies[a.body].centre,
                               solverBodies[b.body], point.at - bodies[b.body].centre);
      };
      found.constraints.push_back({a.body, b.body, &point + 1 != points.end(),
                                   a.rootOfFriction * b.rootOfFriction, along(push.normal),
                                   along(perpendicular(push.normal))});
      found.points.push_back(
          {pair, point.at, point.depth, slop, std::max(a.restitution, b.restitution), 0, point.end});
      inheritImpulses(found.constraints.back(), found.points.back(), points.count == 1, before, earlier);
    }
  }
}

}  // namespace rebond
