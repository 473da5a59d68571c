#pragma once

#include <QJsonObject>

#include "model/scene/scene.h"
#include "views/frame/frame.h"

// For the labs whose bodies move by themselves.

namespace rebond {

constexpr double playStep = 1.0 / 60;
/// A velocity is drawn as the way that it goes in this time.
constexpr double arrowSeconds = 0.4;

inline Vec2 velocityTip(const Body& body) {
  return centroidOf(body.outline()) + arrowSeconds * body.velocity;
}

/// With its angle and spin rounded to what a scene file can hold, so that a saved edit replays bit for bit.
Body savable(Body body);
/// As `rebond eval` prints them.
QJsonObject bodiesToResults(const std::vector<Body>& bodies);
NamedValue withDecimals(const QString& id, double number, int decimals, const QString& unit);
/// A faint mark at the point, and the normal as an arrow of this length.
void drawContact(Drawing& drawing, Vec2 at, Vec2 normal, double length);

}  // namespace rebond
