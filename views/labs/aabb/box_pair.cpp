#include "views/labs/aabb/box_pair.h"

#include "lessons/text/numbers.h"
#include "model/shapes/fitting.h"

namespace rebond {
namespace {

Interval along(const Bounds& box, int axis) {
  return axis == 0 ? box.x : box.y;
}

}  // namespace

BoxPair::BoxPair(const Scene& shown)
    : ShapePair(shown),
      readings(*this),
      boxes{boundsOf(a.hull), boundsOf(b.hull)},
      contact(boxContact(boxes[0], boxes[1], tolerance())) {
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    for (const Vec2 corner : rectangleOf(boxes.at(i)).vertices)
      read.at(i).include(readings.ofPoint(corner));
  }
  const auto align = [&](double& edge, double other) {
    edge = std::abs(edge - other) <= readings.ofLength(tolerance()) ? other : edge;
  };
  for (Interval Bounds::* axis : {&Bounds::x, &Bounds::y}) {
    align((read[1].*axis).min, (read[0].*axis).max);
    align((read[1].*axis).max, (read[0].*axis).min);
  }
}

BoxPair::Inequality BoxPair::inequality(int index) const {
  const int axis = index / 2;
  const bool isFirst = index % 2 == 0;
  const double min = along(read.at(isFirst ? 0 : 1), axis).min;
  const double max = along(read.at(isFirst ? 1 : 0), axis).max;
  return {axis, isFirst ? &a : &b, isFirst ? &b : &a, min, max, countsTouch() ? min <= max : min < max};
}

double BoxPair::penetration(int axis) const {
  return pushOut(along(read[0], axis), along(read[1], axis), {}).depth;
}

Rail BoxPair::rail(int axis) const {
  Bounds all = united(boxes[0], boxes[1]);
  for (const Body& body : scene.bodies)
    all = united(all, boundsOf(body.outline()));
  all = widened(all, 0.11 * length(all.size()));
  const double down = readings.onScreen() ? -1 : 1;
  if (axis == 0)
    return {{1, 0}, readings.onScreen() ? all.y.max : all.y.min, all.x, -down};
  return {{0, down}, -down * all.x.min, readings.onScreen() ? Interval{-all.y.max, -all.y.min} : all.y, down};
}

Vec2 BoxPair::onRail(int axis, double reading) const {
  const Rail line = rail(axis);
  return line.at(dot(readings.toWorld({reading, reading}), line.axis));
}

void drawPenetration(const BoxPair& pair, int axis, Drawing& drawing) {
  const FromShadows derived(drawing);
  const Rail rail = pair.rail(axis);
  const AxisReading reading = readAxis(pair.a.hull, pair.b.hull, rail.axis);
  const QString size = pair.readings.text(std::abs(pair.penetration(axis)));
  QString text =
      (reading.verdict == Verdict::Apart ? BoxText::tr("gap: %1") : BoxText::tr("penetration: %1")).arg(size);
  if (axis == 1)
    text.replace(' ' + size, '\n' + size);
  if (const Interval span = depthSpan(reading);
      reading.verdict == Verdict::Overlap)  // beyond both shadows, to be seen
    drawing.add(
        Path{{rail.at(span.min), rail.at(span.max)}, {Role::Overlap, Stroke::Bar}, 1.9 * rail.outside});
  drawDepth(drawing, rail, reading, reading.verdict == Verdict::Touch ? BoxText::tr("touch") : text,
            Emphasis::Active);
}

void drawBoxes(const BoxPair& pair, Frame& frame) {
  Drawing& drawing = frame.drawing;
  drawSpareBodies(pair.scene, frame);
  drawPair(pair, frame);
  for (int axis = 0; axis < 2; ++axis) {
    const Rail rail = pair.rail(axis);
    const QString name = QString(axis == 0 ? "x (%1)" : "y (%1)").arg(pair.readings.unit());
    drawRail(drawing, rail, name, Emphasis::Active);
    frameRail(drawing, rail);
    drawing.makeRoomFor(railLabel(rail, name, Emphasis::Active));
    // Room for the widest label of any step, so that the camera holds still.
    drawing.makeRoomFor({rail.at(rail.span.centre()), BoxText::tr("penetration: %1").arg("").trimmed(),
                         Role::Ink, rail.outwards()});
    for (const ShapePair::Member* member : {&pair.a, &pair.b})
      drawShadow(drawing, rail, member->hull, {{}, member->name.tone}, Emphasis::Active);
  }
  for (std::size_t i = 0; i < 2; ++i) {
    const ShapePair::Member& member = i == 0 ? pair.a : pair.b;
    const Outline box = rectangleOf(pair.boxes.at(i));
    if (pair.isConcave() || areaOf(member.hull) < areaOf(box) * (1 - 1e-9))
      drawing.add(Area{box, {member.name.tone, Stroke::Dashed}});
    if (!pair.readings.onScreen())
      continue;
    const Vec2 corner{pair.boxes.at(i).x.min, pair.boxes.at(i).y.max};
    const QString text =
        tupleText({pair.readings.number(pair.read.at(i).x.min), pair.readings.number(pair.read.at(i).y.min)});
    drawing.add(Mark{corner, member.name.tone});
    drawing.add(Label{corner, text, member.name.tone, {-0.3, 1}, Label::Kind::Plain});
  }
  drawing.hasGrid = false;  // its lines through the origin would pass for a second pair of axes
  frame.grips = Grips::OnceSelected;
}

}  // namespace rebond
