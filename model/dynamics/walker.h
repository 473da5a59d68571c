#pragma once

#include "model/collision/sat.h"

namespace rebond {

struct WalkerMoved {};
struct WalkerTested {
  Contact contact;
};
struct WalkerPushed {
  Push push;
};

/// A figure that walks straight on, in a game that may or may not care about the wall in its way.
struct Walker {
  Vec2 position;
  Vec2 velocity;
  bool detects = false;
  bool responds = false;
  bool isHit = false;  ///< In the last step.

  /// `shapeAt` gives its bounding shape at a position.
  template <class Trace = NoTrace>
  void step(const auto& shapeAt, const Convex& wall, double h, Trace&& trace = {}) {
    position = position + h * velocity;
    trace(WalkerMoved{});
    if (!detects)
      return;
    Convex shape = shapeAt(position);
    Contact c = separatingAxisTest(wall, shape);
    isHit = c.verdict == Verdict::Overlap;
    trace(WalkerTested{c});
    if (isHit && responds) {
      Vec2 out = c.push.depth * c.push.normal;
      position = position + out;
      trace(WalkerPushed{c.push});
    }
  }
};

}  // namespace rebond
