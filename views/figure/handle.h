#pragma once

#include <string>

#include "model/scene/key.h"
#include "views/figure/drawing.h"

namespace rebond {

/// A place to grab, and the scene value that dragging it edits.
struct Handle {
  enum class Kind : std::uint8_t {
    // Of a body:
    Move,
    Turn,
    Scale,
    Corner,
    Vertex,
    NewVertex,
    Radius,
    End,
    Velocity,  ///< The tip of its arrow.
    // Of parameters:
    Slide,  ///< xParameter and yParameter follow the pointer. Either may be empty.
    Dial,   ///< xParameter is an angle that turns about `anchor`.
  };
  Kind kind = Kind::Move;
  Vec2 at;
  Tone tone = Role::Ink;
  Vec2 anchor = {};
  std::size_t body = 0;
  std::size_t index = 0;  ///< Which corner, vertex or end.
  NumberKey xParameter = {};
  NumberKey yParameter = {};
  double metresPerUnit = 1;  ///< For the tip of an arrow that is no length, such as a velocity.

  bool editsBody() const { return kind < Kind::Slide; }
  bool sameAs(const Handle& other) const {
    return kind == other.kind && body == other.body && index == other.index &&
           xParameter == other.xParameter && yParameter == other.yParameter;
  }
};

}  // namespace rebond
