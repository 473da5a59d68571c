#include "views/labs/sat/sat_pair.h"

#include "lessons/text/numbers.h"
#include "views/labs/sat/sat_keys.h"

namespace rebond {

SatPair::SatPair(Scene shown)
    : ShapePair(std::move(shown)),
      axes(readAllAxes(a.hull, b.hull)),
      hullContact(separatingAxisTest(a.hull, b.hull)) {}

QString SatPair::depthText(const AxisReading& reading) const {
  if (reading.verdict == Verdict::Touch)
    return SatText::tr("touch");
  if (reading.verdict == Verdict::Apart)
    return SatText::tr("gap: %1").arg(metres(-reading.push.depth));
  QString text =
      oneShadowContainsTheOther(reading) ? SatText::tr("to slide clear: %1") : SatText::tr("overlap: %1");
  // Beside a steep axis, a long line would take the shapes' room.
  if (std::abs(reading.side.normal.y) > 0.4 && !scene.get(SatKey::sight))
    text.replace(" %1", "\n%1");
  return text.arg(metres(reading.push.depth));
}

Interval SatPair::extent(Vec2 direction) const {
  return widened(united(project(a.hull, direction), project(b.hull, direction)), 0.14 * radius);
}

std::size_t SatPair::axesTested() const {
  const auto gap = std::ranges::find(axes, Verdict::Apart, &AxisReading::verdict);
  return gap == axes.end() ? axes.size() : gap - axes.begin() + 1;
}

AxisReading SatPair::freeAxis() const {
  return readAxis(a.hull, b.hull, direction(scene.get(SatKey::axisAngle)));
}

bool SatPair::hasManyAxes() const {
  const auto axesOf = [](const Convex& hull) { return hull.sides.size() + (hull.radius > 0 ? 1 : 0); };
  return axesOf(a.hull) + axesOf(b.hull) > 4 && scene.get(SatKey::spread);
}

std::vector<std::pair<Vec2, Vec2>> SatPair::sidesOf(const AxisReading& axis) const {
  if (axis.source == SideSource::RoundEnd)
    return {{axis.side.from, axis.side.to}};
  std::vector<std::pair<Vec2, Vec2>> sides;
  for (const Convex* hull : {&a.hull, &b.hull}) {
    const std::vector<Vec2>& vertices = hull->vertices;
    for (std::size_t i = 0; i < vertices.size() && vertices.size() > 1; ++i) {
      if (const Vec2 normal = outwardNormal(*hull, i); std::abs(cross(normal, axis.side.normal)) < 1e-7)
        sides.emplace_back(vertices[i] + hull->radius * normal,
                           vertices[(i + 1) % vertices.size()] + hull->radius * normal);
    }
  }
  return sides;
}

QString axisName(std::size_t index) {
  return 'n' + subscriptDigits(index + 1);
}

double sightingTurn(Vec2 axis) {
  return -std::remainder(angleOf(axis), pi);
}

std::optional<CircleAndCore> circleAndCore(const SatPair& pair) {
  const auto isCircle = [](const SatPair::Member& member) { return member.outline.isDisc(); };
  if (pair.isConcave() || isCircle(pair.a) == isCircle(pair.b))
    return std::nullopt;
  return isCircle(pair.a) ? CircleAndCore{&pair.a, &pair.b} : CircleAndCore{&pair.b, &pair.a};
}

}  // namespace rebond
