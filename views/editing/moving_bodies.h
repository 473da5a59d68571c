#pragma once

#include <QJsonObject>

#include "model/scene/scene.h"
#include "views/figure/frame.h"

// For the labs whose bodies move by themselves.

namespace rebond {

/// A velocity is drawn as the way that it goes in this time.
constexpr double arrowSeconds = 0.4;

inline Vec2 velocityTip(const Body& body) {
  return centroidOf(body.outline()) + arrowSeconds * body.velocity;
}

/// With its angle and spin rounded to what a scene file can hold, so that a saved edit replays bit for bit.
Body savable(Body body);
std::vector<Body> savableBodies(const auto& world, std::size_t count) {
  std::vector<Body> bodies(count);
  for (std::size_t i = 0; i < count; ++i)
    bodies[i] = savable(world.bodyNow(i));
  return bodies;
}
/// As `rebond eval` prints them.
QJsonObject bodiesToResults(const std::vector<Body>& bodies);
/// A faint mark at the point, and the normal as an arrow of this length.
void drawContact(Drawing& drawing, Vec2 at, Vec2 normal, double length);

}  // namespace rebond
