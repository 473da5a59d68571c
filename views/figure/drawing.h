#pragma once

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include <QString>

#include "model/core/picture.h"
#include "model/shapes/shape.h"

namespace rebond {

/// What a thing means. A theme gives each role its colour, and each method its dashes and marker.
enum class Role : std::uint8_t {
  Ink,
  Muted,
  ShapeA,
  ShapeB,
  Gap,
  Overlap,
  Velocity,
  Acceleration,
  Glow,
  Earth,
  Typed,
  Exact,
  Euler,
  SemiImplicit,
  Verlet,
  Midpoint,
  Rk4
};

enum class Stroke : std::uint8_t {
  None,
  Hair,
  Line,
  Bold,
  Bar,
  Dotted,
  Dashed,
  Curve /* the role's own dashes */
};
enum class Fill : std::uint8_t { None, Wash, Tint, Solid };

struct Style {
  Role role = Role::Ink;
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
  Role role = Role::Ink;
  Kind kind = Kind::Dot;
  double opacity = 1;
};

/// Placed near `at`, on the side of `towards` if there is room. Earlier labels choose first.
struct Label {
  enum class Kind : std::uint8_t { Name, Strong, Plain, Optional };
  Vec2 at;
  QString text;
  Role role = Role::Ink;
  Vec2 towards = {};
  Kind kind = Kind::Strong;
};

struct Speck {
  Vec2 at;
  double radius = 0;
  double age = 0;      ///< From 0 to 1.
  double opacity = 1;  ///< As a share of the crowd's.
};

/// Many small discs, whose colour goes from one role's to another's with their age.
struct Crowd {
  std::vector<Speck> specks;
  Role young = Role::Ink;
  Role old = Role::Ink;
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
using Primitives = std::vector<Primitive>;

struct Phrase {
  QString text;
  Role role = Role::Ink;
  bool operator==(const Phrase&) const = default;
};

struct Drawing {
  Primitives items;
  std::vector<Vec2> focus;    ///< Points that the camera keeps in view.
  std::vector<Label> margin;  ///< Labels at the edge of the focus, for which the camera leaves room.
  double turn = 0;            ///< Of the whole picture on the page, in radians anticlockwise.
  bool toScale = true;        ///< False for lanes, where only the graduated direction is a length.
  bool hasGrid = true;
  bool isForRuler = false;      ///< It is exported at a round scale, which the figure states.
  bool followsSubject = false;  ///< The focus travels, so an animation must not hold it still.
  bool hasCurves = true;        ///< False if the legend need only show markers.
  QString xTitle;               ///< A titled direction is graduated. With neither, a bar gives the scale.
  QString yTitle;
  std::vector<Phrase> legend;
  Phrase badge;          ///< The verdict, in a corner.
  QString roomForBadge;  ///< In a sequence, the longest that any step has.

  void add(Primitive primitive) { items.push_back(std::move(primitive)); }
  /// A label for which the camera makes room.
  void addInView(const Label& label) {
    add(label);
    margin.push_back(label);
    focus.push_back(label.at);
  }
  void frame(const Bounds& bounds) {
    focus.insert(focus.end(), {{bounds.x.min, bounds.y.min},
                               {bounds.x.max, bounds.y.min},
                               {bounds.x.max, bounds.y.max},
                               {bounds.x.min, bounds.y.max}});
  }
};

/// Makes the next character a subscript where text is painted, and is invisible elsewhere. Unicode has no
/// subscript y, and a visible sign such as _ would reinterpret users' text.
constexpr QChar subscriptMark{0x2063};

}  // namespace rebond
