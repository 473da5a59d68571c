#pragma once

#include <box2d/box2d.h>

#include "model/dynamics/rigid/setups.h"

namespace rebond {

/// The same bodies and joints in Box2D, with sleeping off. It takes boxes, circles and convex polygons.
class Box2dWorld {
 public:
  Box2dWorld(const Setup& setup, double g);
  void step() { world_.Step(1.0F / 60, 8, 3); }
  Vec2 positionOf(std::size_t body) const;
  Vec2 velocityOf(std::size_t body) const;
  double angleOf(std::size_t body) const { return bodies_[body]->GetAngle(); }
  double spinOf(std::size_t body) const { return bodies_[body]->GetAngularVelocity(); }

 private:
  b2World world_;
  std::vector<b2Body*> bodies_;
};

}  // namespace rebond
