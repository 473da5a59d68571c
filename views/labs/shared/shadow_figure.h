#pragma once

#include "model/collision/sat.h"
#include "views/figure/drawing.h"

namespace rebond {

/// Where an axis is drawn. Sliding it sideways changes no shadow.
struct Rail {
  Vec2 axis;
  double offset = 0;   ///< From the origin, to the left of the axis.
  Interval span;       ///< Along the axis.
  double outside = 1;  ///< 1 if the side away from the shapes is on the left, else -1.

  Vec2 at(double position) const { return position * axis + offset * perpendicular(axis); }
  Vec2 outwards() const { return outside * perpendicular(axis); }
};

/// How loud a figure is: the axis in hand, or one left from an earlier step.
enum class Emphasis : std::uint8_t { Active, Quiet };

/// The series of the first shape's shadows, or of the second's, by the shape's role.
SeriesName shadowSeries(Tone shape);

/// While it lives, all that is added to the drawing is read off the two shadows, and goes if either does.
struct FromShadows {
  explicit FromShadows(Drawing& drawing)
      : answer(drawing),
        first(drawing, shadowSeries(Role::ShapeA)),
        second(drawing, shadowSeries(Role::ShapeB)) {}

  AsAnswer answer;
  InSeries first;
  InSeries second;
};

void frameRail(Drawing& drawing, const Rail& rail);
Label railLabel(const Rail& rail, const QString& name, Emphasis emphasis);
void drawRail(Drawing& drawing, const Rail& rail, const QString& name, Emphasis emphasis);

/// A shadow beside the rail. With `progress` under 1, it is still sliding there from its shape.
void drawShadow(Drawing& drawing, const Rail& rail, const Outline& shape, const Phrase& name,
                Emphasis emphasis, double progress = 1);

/// The stretch of the axis that `reading.push.depth` measures.
Interval depthSpan(const AxisReading& reading);
/// True if the depth is longer than the part that the shadows share.
bool oneShadowContainsTheOther(const AxisReading& reading);

/// The gap or the overlap on the rail, with `text` beside it.
void drawDepth(Drawing& drawing, const Rail& rail, const AxisReading& reading, const QString& text,
               Emphasis emphasis);

/// The line through the middle of a gap, square to the rail. It reaches across `beside`, which is measured as
/// the rail's offset is.
void drawSeparatingLine(Drawing& drawing, const Rail& rail, const AxisReading& reading, Interval beside);

/// The little square that marks a right angle between two unit directions.
void drawRightAngle(Drawing& drawing, Vec2 corner, Vec2 first, Vec2 second, double size, Role role);

}  // namespace rebond
