#pragma once

#include <memory>

#include "model/scene/scene.h"
#include "model/shapes/convex.h"

namespace rebond {

constexpr int coinLayer = 1;
/// The body named "player", in any letter case.
bool isPlayer(const Body& body);

/// A body of the level. It moves by its velocity and turns about its position, whatever is in its way.
class Platform {
 public:
  /// `way` is 1 while platforms go as their velocity says, and -1 on their way back.
  Platform(const Body& body, double way);

  /// From where it was set: seconds of travel, which go down on the way back, and seconds of turning.
  void moveTo(double travelled, double turned);
  void moveTo(Vec2 position);

  const Body& given() const { return form_->body; }
  Body bodyNow(double way) const;
  Transform placement() const { return {position_, angle_}; }
  const std::vector<Convex>& pieces() const { return pieces_; }
  const Bounds& bounds() const { return bounds_; }
  /// Of its fastest point.
  double topSpeed() const { return form_->topSpeed; }
  bool isCoin() const { return !form_->isPlayer && given().layer == coinLayer; }
  bool isSolid() const { return !form_->isPlayer && !isCoin(); }

  // Whole ticks, so that a platform comes back to the very same place.
  Tick ticksTravelled = 0;
  Tick ticksTurned = 0;
  bool isTaken = false;

 private:
  struct Form {
    Body body;
    bool isPlayer;
    std::vector<Convex> pieces;
    double topSpeed = 0;
  };

  std::shared_ptr<const Form> form_;
  Vec2 position_;
  double angle_;
  std::vector<Convex> pieces_;
  Bounds bounds_;
};

/// Where a point fixed to a platform goes. Adding the platform's velocity there would follow the tangent, and
/// so spiral outwards.
inline Vec2 carriedAlong(Vec2 point, const Transform& before, const Transform& after) {
  return after.toWorld(before.toLocal(point));
}

}  // namespace rebond
