#pragma once

#include <memory>
#include <variant>
#include <vector>

#include <QString>

#include "model/core/picture.h"
#include "model/shapes/shape.h"
#include "views/figure/tone.h"

namespace rebond {

enum class Stroke : std::uint8_t {
  None,
  Hair,
  Line,
  Bold,
  Bar,
  Dotted,
  Dashed,
  Curve /* the look's own dashes */
};
enum class Fill : std::uint8_t { None, Wash, Tint, Solid };

struct Style {
  Tone tone = Role::Ink;
  Stroke stroke = Stroke::Line;
  Fill fill = Fill::None;
  double opacity = 1;
};

// Primitives are in world coordinates: metres in a scene, the axes' units over a chart.

struct Area {
  Outline outline;
  Style style;
};

struct Path {
  std::vector<Vec2> points;
  Style style;
  double shift = 0;  ///< Sideways, in line widths to the left, so that two bars can lie along one axis.
};

struct Arrow {
  Vec2 from;
  Vec2 to;
  Style style;
};

/// Keeps its size on the page at any zoom.
struct Mark {
  enum class Kind : std::uint8_t { Dot, Point, Ball, Mass };
  Vec2 at;
  Tone tone = Role::Ink;
  Kind kind = Kind::Dot;
  double opacity = 1;
};

/// Placed near `at`, on the side of `towards` if there is room. Earlier labels choose first.
struct Label {
  enum class Kind : std::uint8_t { Name, Strong, Plain, Optional };
  Vec2 at;
  QString text;
  Tone tone = Role::Ink;
  Vec2 towards = {};
  Kind kind = Kind::Strong;
};

struct Speck {
  Vec2 at;
  double radius = 0;
  double age = 0;      ///< From 0 to 1.
  double opacity = 1;  ///< As a share of the crowd's.
};

/// Many small discs, whose colour goes from one tone's to another's with their age.
struct Crowd {
  std::vector<Speck> specks;
  Tone young = Role::Ink;
  Tone old = Role::Ink;
  double opacity = 1;
  bool isSoft = false;  ///< Fading towards the rim.
};

struct Sprite {
  std::shared_ptr<const Picture> picture;
  Vec2 topLeft;
  Vec2 across;  ///< From one column of pixels to the next.
  Vec2 down;    ///< From one row to the next.
  double opacity = 1;
};

using Primitive = std::variant<Area, Path, Arrow, Mark, Label, Crowd, Sprite>;

/// Makes the next character a subscript where text is painted, and is invisible elsewhere. Unicode has no
/// subscript y, and a visible sign such as _ would reinterpret users' text.
constexpr QChar subscriptMark{0x2063};

}  // namespace rebond
