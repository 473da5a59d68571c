#include "model/collision/minkowski.h"

#include "model/shapes/convex.h"

namespace rebond {
namespace {

/// Goes round a core by rising direction of its sides.
class SideWalk {
 public:
  SideWalk(const Outline& outline, double sign) : vertices_(outline.vertices), sign_(sign) {
    const std::size_t count = vertices_.size();
    left_ = count > 1 ? count : 0;
    for (std::size_t i = 1; i < count; ++i)
      at_ = angleOf(sideFrom(i)) < angleOf(sideFrom(at_)) ? i : at_;
  }

  Vec2 vertex() const { return sign_ * vertices_[at_]; }
  Vec2 side() const { return sideFrom(at_); }
  double angle() const { return left_ > 0 ? angleOf(side()) : infinity; }
  bool isDone() const { return left_ == 0; }
  void next() {
    at_ = (at_ + 1) % vertices_.size();
    --left_;
  }

 private:
  /// Adding 0 clears a -0, which would give a side that points left two different angles.
  Vec2 sideFrom(std::size_t i) const {
    return sign_ * (vertices_[(i + 1) % vertices_.size()] - vertices_[i]) + Vec2{};
  }

  const std::vector<Vec2>& vertices_;
  double sign_;
  std::size_t at_ = 0;
  std::size_t left_ = 0;
};

}  // namespace

// Its sides are those of a and of b turned half round, in the order of their directions.
Outline minkowskiDifference(const Outline& a, const Outline& b) {
  SideWalk first(a, 1);
  SideWalk second(b, -1);
  Outline difference{{}, a.radius + b.radius};
  while (difference.vertices.empty() || !first.isDone() || !second.isDone()) {
    difference.vertices.push_back(first.vertex() + second.vertex());
    if (!first.isDone() && !second.isDone() && dot(first.side(), second.side()) > 0 &&
        areParallel(normalized(first.side()), normalized(second.side()))) {
      first.next();
      second.next();
    } else if (!first.isDone() || !second.isDone()) {
      (first.angle() < second.angle() ? first : second).next();
    }
  }
  return difference;
}

}  // namespace rebond
