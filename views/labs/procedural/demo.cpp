#include "views/labs/procedural/demo.h"

#include "lessons/text/numbers.h"
#include "views/labs/shared/sprites.h"

namespace rebond {

QString metresText(double metres) {
  return fixed(metres, 2, "m");
}

QString placeText(Vec2 point) {
  return vectorText(point, 2);
}

QString degreesText(double radians) {
  return fixed(toDegrees(radians), 0, "°");
}

void drawRocket(Drawing& drawing, const Pose& pose, double length, double opacity) {
  drawing.add(
      spriteAt(rocketPicture(), {pose.position, pose.angle}, length / rocketPicture()->width, opacity));
}

void drawAxes(Drawing& drawing, const Pose& frame, double size, Role role, const QString& suffix) {
  for (const auto& [name, way] :
       {std::pair("x", direction(frame.angle)), std::pair("y", direction(frame.angle + pi / 2))}) {
    drawing.add(Arrow{frame.position, frame.position + size * way, {role, Stroke::Hair}});
    drawing.add(Label{frame.position + size * way, name + suffix, role, way, Label::Kind::Optional});
  }
}

void drawArc(Drawing& drawing, Vec2 centre, double radius, double from, double turn, const Style& style) {
  const int sides = static_cast<int>(std::clamp(std::abs(turn) / 0.06, 1.0, 400.0));
  Path arc{{}, style};
  for (int i = 0; i <= sides; ++i)
    arc.points.push_back(centre + radius * direction(from + turn * i / sides));
  if (sides > 3) {
    drawing.add(Arrow{arc.points[sides - 3], arc.points.back(), {style.tone}});
    arc.points.resize(sides - 1);
  }
  drawing.add(std::move(arc));
}

void drawDots(const Demo& demo, double seconds, int intervals, bool withLast, Drawing& drawing) {
  SeriesName& name = drawing.legend.emplace_back(demo.movers().front());
  name.text = DemoText::tr("One dot every %1").arg(withUnit(significant(seconds / intervals, 2), "s"));
  const InSeries own(drawing, name);
  for (int i = 0; i < intervals + (withLast ? 1 : 0); ++i)
    drawing.add(Mark{demo.poseAt(seconds * i / intervals, 0).position, name.tone});
}

std::vector<Vec2> trailOf(const Demo& demo, Interval seconds, std::size_t mover) {
  constexpr int sides = 600;
  std::vector<Vec2> points(sides + 1);
  for (int i = 0; i <= sides; ++i)
    points[i] = demo.poseAt(seconds.at(static_cast<double>(i) / sides), mover).position;
  return points;
}

}  // namespace rebond
