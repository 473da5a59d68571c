#include "views/labs/shared/shadow_figure.h"

#include <QCoreApplication>

#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

struct ShadowText {
  Q_DECLARE_TR_FUNCTIONS(ShadowText)
};

/// A's shadow lies on the side of the shapes, and B's beyond the rail. The depth goes between them.
double sideOf(const Rail& rail, Tone shape) {
  return shape == Role::ShapeA ? -rail.outside : rail.outside;
}

}  // namespace

SeriesName shadowSeries(Tone shape) {
  if (shape == Role::ShapeA)
    return {"shadow-a", ShadowText::tr("First shadow"), shape};
  return {"shadow-b", ShadowText::tr("Second shadow"), shape};
}

void frameRail(Drawing& drawing, const Rail& rail) {
  drawing.keepInView(rail.at(rail.span.min));
  drawing.keepInView(rail.at(rail.span.max));
}

Label railLabel(const Rail& rail, const QString& name, Emphasis emphasis) {
  return {rail.at(rail.span.max), name, emphasis == Emphasis::Active ? Role::Ink : Role::Muted, rail.axis};
}

void drawRail(Drawing& drawing, const Rail& rail, const QString& name, Emphasis emphasis) {
  const Label label = railLabel(rail, name, emphasis);
  drawing.add(Arrow{rail.at(rail.span.min), rail.at(rail.span.max), {label.tone, Stroke::Hair}});
  drawing.add(label);
}

void drawShadow(Drawing& drawing, const Rail& rail, const Outline& shape, const Phrase& name,
                Emphasis emphasis, double progress) {
  const InSeries own(drawing, shadowSeries(name.tone));
  const Interval shadow = project(shape, rail.axis);
  Rail sliding = rail;
  sliding.offset = std::lerp(dot(centroidOf(shape), perpendicular(rail.axis)), rail.offset, progress);
  if (emphasis == Emphasis::Active) {
    drawing.add(Path{{support(shape, -rail.axis), sliding.at(shadow.min)}, {name.tone, Stroke::Dotted}});
    drawing.add(Path{{support(shape, rail.axis), sliding.at(shadow.max)}, {name.tone, Stroke::Dotted}});
  }
  const double side = sideOf(rail, name.tone);
  const double opacity = emphasis == Emphasis::Active ? 1 : 0.5;
  drawing.add(Path{{sliding.at(shadow.min), sliding.at(shadow.max)},
                   {name.tone, Stroke::Bar, Fill::None, opacity},
                   0.75 * side});
  if (!name.text.isEmpty())
    drawing.add(Label{sliding.at(shadow.centre()), name.text, name.tone, side * perpendicular(rail.axis),
                      Label::Kind::Optional});
}

Interval depthSpan(const AxisReading& reading) {
  const bool ahead = dot(reading.push.normal, reading.side.normal) > 0;
  Interval span;
  span.include(ahead ? reading.shadowA.max : reading.shadowA.min);
  span.include(ahead ? reading.shadowB.min : reading.shadowB.max);
  return span;
}

bool oneShadowContainsTheOther(const AxisReading& reading) {
  return reading.verdict == Verdict::Overlap &&
         reading.push.depth > common(reading.shadowA, reading.shadowB).size() * (1 + 1e-9);
}

void drawDepth(Drawing& drawing, const Rail& rail, const AxisReading& reading, const QString& text,
               Emphasis emphasis) {
  const FromShadows derived(drawing);
  const Interval span = depthSpan(reading);
  const Role role = roleOf(reading.verdict);
  if (reading.verdict == Verdict::Touch)
    drawing.add(Mark{rail.at(span.min), role});
  else
    drawing.add(Path{{rail.at(span.min), rail.at(span.max)}, {role, Stroke::Bold}});
  if (!text.isEmpty())
    drawing.add(Label{rail.at(span.centre()), text, role, rail.outwards(),
                      emphasis == Emphasis::Active ? Label::Kind::Strong : Label::Kind::Plain});
}

void drawSeparatingLine(Drawing& drawing, const Rail& rail, const AxisReading& reading, Interval beside) {
  const FromShadows derived(drawing);
  const double position = depthSpan(reading).centre();
  const Vec2 across = perpendicular(rail.axis);
  beside.include(rail.offset);
  const Vec2 nearEnd = position * rail.axis + (rail.outside > 0 ? beside.max : beside.min) * across;
  const Vec2 farEnd = position * rail.axis + (rail.outside > 0 ? beside.min : beside.max) * across;
  drawing.add(Path{{nearEnd, farEnd}, {Role::Gap, Stroke::Dashed}});
  drawing.addInView(
      {farEnd, ShadowText::tr("separating line"), Role::Gap, -rail.outwards(), Label::Kind::Plain});
}

void drawRightAngle(Drawing& drawing, Vec2 corner, Vec2 first, Vec2 second, double size, Role role) {
  drawing.add(Path{{corner + size * first, corner + size * (first + second), corner + size * second},
                   {role, Stroke::Hair}});
}

}  // namespace rebond
