#include "lessons/text/numbers.h"
#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_pair.h"
#include "views/labs/shared/verdict.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

Handle dial(Vec2 at, Vec2 pivot) {
  return {.kind = Handle::Kind::Dial, .at = at, .anchor = pivot, .xParameter = SatKey::axisAngle};
}

/// The rail turns rigidly about a pivot, so its handle stays under the pointer.
Rail drawTurningRail(const SatPair& pair, Vec2 axis, Frame& frame) {
  const bool spread = pair.scene.get(SatKey::spread);
  const Vec2 pivot = spread ? pair.centre : Vec2{};
  const double reach = 1.06 * (length(pair.centre - pivot) + pair.radius);
  const double middle = dot(pivot, axis);
  const Rail rail{axis,
                  spread ? dot(pivot, perpendicular(axis)) - reach : 0,
                  {middle - 1.1 * reach, middle + 1.05 * reach},
                  -1};
  drawRail(frame.drawing, rail, "n", Emphasis::Active);
  frame.handles.push_back(dial(rail.at(rail.span.min), pivot));
  frameRail(frame.drawing, rail);
  frame.drawing.makeRoomFor(railLabel(rail, "n", Emphasis::Active));
  if (pair.scene.get(SatKey::sight))
    frame.drawing.turn = -angleOf(axis);
  else
    frame.drawing.frame(widened(Bounds{{pivot.x, pivot.x}, {pivot.y, pivot.y}}, 1.1 * reach));
  return rail;
}

QString dotProductText(const SatPair& pair, Vec2 vector, Vec2 axis) {
  return unbroken("%1 × %2 + %3 × %4 = %5")
      .arg(fixed(vector.x, pair.decimals), asOperand(fixed(axis.x, 2)),
           asOperand(fixed(vector.y, pair.decimals)), asOperand(fixed(axis.y, 2)),
           fixed(dot(vector, axis), pair.decimals))
      .replace('=', axis.x * axis.y == 0 ? "=" : "≈");  // the factors shown are rounded
}

QString comparisonCaption(const SatPair& pair, const AxisReading& reading) {
  if (reading.verdict == Verdict::Apart)
    return SatText::tr("On this axis the projections leave a gap of %1: the shapes are apart.")
        .arg(pair.metres(-reading.push.depth));
  return reading.verdict == Verdict::Touch
             ? SatText::tr("On this axis the projections just touch: the shapes cannot overlap.")
             : SatText::tr("On this axis the projections overlap, which proves nothing by itself.");
}

}  // namespace

void presentFreeAxis(const SatPair& pair, const Cue& cue, Frame& frame) {
  const AxisReading reading = pair.freeAxis();
  const Vec2 axis = reading.side.normal;
  Recorder<VertexProjected, ShadowCast, ShadowsCompared> recorder;
  const Interval shadowA = project(pair.a.outline, axis, recorder);
  const Interval shadowB = project(pair.b.outline, axis, recorder);
  pushOut(shadowA, shadowB, axis, recorder);
  const auto& current = recorder.select(cue.traceStep, frame);

  Drawing& drawing = frame.drawing;
  const Rail rail = drawTurningRail(pair, axis, frame);
  Table table{SatText::tr("Free axis"), {"", "min", "max"}};
  const SatPair::Member* member = &pair.a;
  std::vector<VertexProjected> vertices;
  for (const auto& entry : std::span(recorder.entries()).first(frame.traceStep + 1)) {
    if (const auto* projected = entry.as<VertexProjected>()) {
      vertices.push_back(*projected);
    } else if (const auto* cast = entry.as<ShadowCast>()) {
      drawShadow(drawing, rail, member->outline, member->name, Emphasis::Active);
      table.rows.push_back({{member->name,
                             {pair.number(cast->shadow.min), member->name.tone},
                             {pair.number(cast->shadow.max), member->name.tone}}});
      frame.caption =
          (member->outline.radius > 0
               ? SatText::tr("Widened by the radius at each end, the projection of %1 is %2.")
               : SatText::tr("The projection of %1 runs from the smallest value to the largest: %2."))
              .arg(member->name.text, intervalText(cast->shadow, pair.decimals));
      vertices.clear();
      member = &pair.b;
    }
  }

  for (const VertexProjected& projected : vertices) {
    const InSeries own(drawing, shadowSeries(member->name.tone));
    const bool isCurrent = &projected == &vertices.back();
    const Vec2 foot = lerp(projected.vertex, rail.at(projected.position), isCurrent ? cue.progress : 1);
    drawing.add(Path{{projected.vertex, foot}, {member->name.tone, Stroke::Dotted}});
    drawing.add(Mark{foot, member->name.tone});
    drawing.add(Label{rail.at(projected.position), pair.number(projected.position), member->name.tone,
                      rail.outwards(), isCurrent ? Label::Kind::Strong : Label::Kind::Optional});
  }
  const AsAnswer answer(drawing);
  if (const auto* projected = current.as<VertexProjected>()) {
    drawing.add(Mark{projected->vertex});
    frame.caption = (member->outline.radius > 0 ? SatText::tr("This centre of %1 lands at %2.")
                                                : SatText::tr("This vertex of %1 lands at %2."))
                        .arg(member->name.text, dotProductText(pair, projected->vertex, axis));
  } else if (current.as<ShadowsCompared>()) {
    drawDepth(drawing, rail, reading, pair.depthText(reading), Emphasis::Active);
    if (reading.verdict == Verdict::Apart) {
      const FromShadows derived(drawing);
      drawing.setBadge({verdictName(Verdict::Apart), Role::Gap});
      if (pair.scene.get(SatKey::separatingLine))
        drawSeparatingLine(drawing, rail, reading, pair.extent(perpendicular(axis)));
    }
    frame.caption = comparisonCaption(pair, reading);
  }
  drawing.makeRoomFor({rail.at(rail.span.centre()), pair.depthText(reading), Role::Ink, rail.outwards()});
  frame.addTable(table);
  frame.position = "n = " + vectorText(axis, 2);
}

void presentDotProduct(const SatPair& pair, Frame& frame) {
  const Vec2 axis = direction(pair.scene.get(SatKey::axisAngle));
  const Vec2 vector{pair.scene.get(SatKey::vectorX), pair.scene.get(SatKey::vectorY)};
  Recorder<VertexProjected, ShadowCast> recorder;
  const double position = project(Outline{{vector}}, axis, recorder).min;
  recorder.keepOnly<VertexProjected>();
  recorder.select(0, frame);

  Drawing& drawing = frame.drawing;
  const double reach = std::max(2.0, 1.2 * length(vector));
  const Vec2 foot = position * axis;
  const Vec2 away = (cross(axis, vector) >= 0 ? -1 : 1) * perpendicular(axis);
  drawing.add(Path{{-reach * axis, reach * axis}, {Role::Muted, Stroke::Hair}});
  {
    const AsAnswer answer(drawing);
    drawing.add(Path{{{}, foot}, {Role::ShapeA, Stroke::Bar, Fill::None, 0.5}});
    drawing.add(Path{{vector, foot}, {Role::ShapeA, Stroke::Dotted}});
    if (length(vector - foot) > 0.1 * reach)
      drawRightAngle(drawing, foot, -away, (position > 0 ? -1 : 1) * axis, 0.05 * reach, Role::ShapeA);
  }
  drawing.add(Arrow{{}, vector, {Role::ShapeA, Stroke::Bold}});
  drawing.add(Arrow{{}, axis, {Role::Ink, Stroke::Bold}});
  drawing.add(Mark{});
  {
    const AsAnswer answer(drawing);
    drawing.add(Label{foot, "v · n = " + fixed(position, 2), Role::ShapeA, away});
  }
  drawing.add(Label{vector, "v = " + vectorText(vector, 2), Role::ShapeA, -away});
  drawing.add(Label{axis, "n", Role::Ink, away});
  drawing.add(Label{{}, "O", Role::Muted, away - axis});
  Bounds shown;
  for (const Vec2 point : {Vec2{}, vector, foot, reach * axis})
    shown.include(point);
  drawing.frame(widened(shown, 0.3 * reach));
  frame.handles = {dial(reach * axis, {}),
                   {.kind = Handle::Kind::Slide,
                    .at = vector,
                    .tone = Role::ShapeA,
                    .xParameter = SatKey::vectorX,
                    .yParameter = SatKey::vectorY}};
  frame.caption = "v · n = " + dotProductText(pair, vector, axis);
  frame.position = "n = " + vectorText(axis, 2);
}

}  // namespace rebond
