#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/core/interval.h"
#include "model/core/vec2.h"

// A ball that slides and does not spin. Its position is that of its lowest point, so that y is the height
// under it.

namespace rebond {

/// A line that the ball's position may not cross.
struct Surface {
  enum class Kind : std::uint8_t { Ground, Wall, Slope, Paddle };
  Kind kind = Kind::Ground;
  Vec2 normal;
  double offset = 0;
  double speed = 0;                    ///< Along the normal.
  Interval span{-infinity, infinity};  ///< The x at which it is there.

  double clearance(Vec2 position) const { return dot(position, normal) - offset; }
  /// Negative while the ball approaches.
  double normalSpeed(Vec2 velocity) const { return dot(velocity, normal) - speed; }
};

/// A level bat that goes up and down at a steady speed. It only stops a ball that comes from above.
struct Paddle {
  Interval span;
  double low = 0;
  double stroke = 0;
  double speed = 0;

  Surface surfaceAt(double time) const;
  /// Infinite for a paddle that rests.
  double timeToTurn(double time) const;
};

enum class Response : std::uint8_t { Bounce, Stop, NoSeparation };

struct Court {
  double g = 0;
  double air = 0;  ///< Drag over mass, per second.
  double restitution = 0;
  double friction = 0;   ///< Coulomb's coefficient.
  double restSpeed = 0;  ///< A slower rebound is dropped.
  Response response = Response::Bounce;
  std::vector<Surface> fixed;  ///< The ground first.
  std::optional<Paddle> paddle = {};

  std::size_t surfaceCount() const { return fixed.size() + (paddle ? 1 : 0); }
  Surface surface(std::size_t index, double time) const {
    return index < fixed.size() || !paddle ? fixed.at(index) : paddle->surfaceAt(time);
  }
  Vec2 acceleration(Vec2 velocity) const { return Vec2{0, -g} - air * velocity; }
  /// Restitution acts on the normal part only, and only on a ball that approaches. Friction takes from the
  /// rest in proportion to the blow.
  Vec2 bounced(Vec2 velocity, const Surface& surface) const;
};

}  // namespace rebond
