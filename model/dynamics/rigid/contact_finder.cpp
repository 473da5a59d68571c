#include "model/dynamics/rigid/contact_finder.h"

#include "model/core/pulse.h"

// Which pieces may meet. manifolds.cpp finds where.

namespace rebond {
namespace {

Bounds touchingBox(const Convex& piece) {
  return widened(boundsOf(piece), 1e-11 * piece.reach);
}

bool layersMeet(int a, int b) {
  return a == b || a == 0 || b == 0;
}

/// So that the result does not depend on the grid, and the last points are found in one pass. Two counting
/// sorts, by the second piece and then by the first.
void putInOrder(std::vector<BodyPair>& pairs, std::size_t pieces) {
  std::vector<BodyId> starts;
  const auto sortBy = [&](BodyId BodyPair::* key, std::span<const BodyPair> from, std::vector<BodyPair>& to) {
    starts.assign(pieces + 1, 0);
    for (const BodyPair& pair : from)
      ++starts[pair.*key + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    to.resize(from.size());
    for (const BodyPair& pair : from)
      to[starts[pair.*key]++] = pair;
  };
  std::vector<BodyPair> bySecond;
  sortBy(&BodyPair::second, pairs, bySecond);
  sortBy(&BodyPair::first, bySecond, pairs);
}

}  // namespace

void ContactFinder::setBodies(std::span<const RigidBody> bodies, std::vector<BodyPair> joined) {
  joined_ = std::move(joined);
  pieces_.clear();
  owners_.clear();
  boxes_.clear();
  roomyBoxes_.clear();
  pairs_.clear();
  walls_.clear();
  for (BodyId id = 0; id < bodies.size(); ++id) {
    const BodyProperties& properties = *bodies[id].properties;
    const Body& body = properties.body;
    for (const Convex& piece : properties.pieces) {
      if (body.isStatic)
        walls_.push_back(static_cast<BodyId>(pieces_.size()));
      place(pieces_.emplace_back(piece), piece, {bodies[id].centre, bodies[id].angle});
      boxes_.push_back(touchingBox(pieces_.back()));
      owners_.push_back({id, body.layer, body.isStatic, std::sqrt(body.friction), body.restitution,
                         properties.slop, body.isStatic ? 0 : properties.thickness / 16});
    }
  }
  cellSize_ = suitableCellSize(boxes_) / 2;  // bodies that rest on each other are denser than a swarm
  findNeighbours();
}

BodyId ContactFinder::firstPieceOf(std::size_t body) const {
  return static_cast<BodyId>(std::ranges::lower_bound(owners_, body, {}, &Owner::body) - owners_.begin());
}

bool ContactFinder::mayCollide(const Owner& a, const Owner& b) const {
  return a.body != b.body && !(a.isStatic && b.isStatic) && layersMeet(a.layer, b.layer) &&
         !std::ranges::binary_search(joined_, BodyPair(std::minmax(a.body, b.body)));
}

std::vector<BodyPair> ContactFinder::pairsAmong(std::span<const Bounds> boxes) {
  PairSearch search{boxes};
  search.reused = &grid_;
  search.pairs.reserve(2 * nearPairs_.size());
  searchWithCells(search, cellSize_);
  search.settle(search.offered % PairSearch::batchSize);
  for (auto& [a, b] : search.pairs)
    std::tie(a, b) = BodyPair(std::minmax(a, b));
  return std::move(search.pairs);
}

void ContactFinder::findNeighbours() {
  std::vector<Bounds> boxes;
  boxes.reserve(walls_.size());
  for (const BodyId wall : walls_)
    boxes.push_back(widened(boxes_[wall], owners_[wall].slop));
  neighbours_.clear();
  for (const auto& [a, b] : pairsAmong(boxes))
    neighbours_.insert(neighbours_.end(), {{walls_[a], walls_[b]}, {walls_[b], walls_[a]}});
  for (BodyId a = 0; a < pieces_.size(); ++a) {
    for (BodyId b = a + 1; !owners_[a].isStatic && b < pieces_.size() && owners_[b].body == owners_[a].body;
         ++b) {
      if (meet(boxes_[a], boxes_[b]))
        neighbours_.insert(neighbours_.end(), {{a, b}, {b, a}});
    }
  }
  putInOrder(neighbours_, pieces_.size());
  for (const BodyPair& pair : neighbours_)
    owners_[pair.first].hasNeighbours = true;
}

void ContactFinder::findPairs(std::span<const RigidBody> bodies) {
  bool isStale = !hasSearched();
  for (std::size_t next = 0; next < pieces_.size();) {
    const RigidBody& body = bodies[owners_[next].body];
    if (owners_[next].isStatic) {
      next += body.properties->pieces.size();
      continue;
    }
    const Transform placement(body.centre, body.angle);
    for (const Convex& piece : body.properties->pieces) {
      place(pieces_[next], piece, placement);
      const Bounds& box = boxes_[next] = touchingBox(pieces_[next]);
      isStale = isStale || !(roomyBoxes_[next].x.contains(box.x) && roomyBoxes_[next].y.contains(box.y));
      ++next;
    }
  }
  if (isStale) {
    roomyBoxes_.resize(boxes_.size());
    std::ranges::transform(boxes_, owners_, roomyBoxes_.begin(),
                           [](const Bounds& box, const Owner& owner) { return widened(box, owner.room); });
    nearPairs_ = pairsAmong(roomyBoxes_);
    std::erase_if(nearPairs_,
                  [&](BodyPair pair) { return !mayCollide(owners_[pair.first], owners_[pair.second]); });
    putInOrder(nearPairs_, pieces_.size());
  }
  pairs_.clear();
  std::ranges::copy_if(nearPairs_, std::back_inserter(pairs_),
                       [&](BodyPair pair) { return meet(boxes_[pair.first], boxes_[pair.second]); });
}

double ContactFinder::work() const {
  double work = 0;
  for (const auto& [a, b] : pairs_) {
    const auto vertices = static_cast<double>(pieces_[a].vertices.size() + pieces_[b].vertices.size());
    work += std::max(1.0, vertices * vertices / 256);
  }
  return work;
}

double ContactFinder::fractionUpToWalls(std::span<const RigidBody> bodies, BodyId body,
                                        const Stride& stride) const {
  const BodyProperties& properties = *bodies[body].properties;
  const double travel =
      std::abs(stride.move.x) + std::abs(stride.move.y) + std::abs(stride.turn) * properties.reach;
  if (!(travel > properties.thickness / 8))
    return 1;
  pulse();
  const Vec2 centre = bodies[body].centre;
  const Bounds swept = widened(
      boundsAround(centre + stride.move / 2, {std::abs(stride.move.x) / 2, std::abs(stride.move.y) / 2}),
      properties.reach + properties.pieces.front().radius);
  const Owner& owner = owners_[firstPieceOf(body)];
  double fraction = 1;
  for (const BodyId wall : walls_) {
    if (meet(swept, boxes_[wall]) && mayCollide(owner, owners_[wall]))
      fraction = std::min(fraction, fractionUpToWall(bodies[body], stride, pieces_[wall]));
  }
  return fraction;
}

}  // namespace rebond
