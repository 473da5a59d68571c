#include "views/labs/sat/sat_pair.h"

#include "lessons/format/numbers.h"
#include "model/collision/piecewise.h"
#include "views/frame/body_edits.h"

namespace rebond {
namespace {

SatPair::Member memberOf(const Scene& scene, std::size_t index, Role role) {
  const Body& body = scene.bodies.at(index);
  QString name = bodyName(scene, index);
  if (constexpr int longest = 24; name.size() > longest)
    name = name.left(longest) + "…";
  return {{name, role},
          body.outline(),
          hullOf(body.shape, body.placement()),
          piecesOf(body.shape, body.placement())};
}

}  // namespace

SatPair::SatPair(Scene shown)
    : scene(std::move(shown)),
      a(memberOf(scene, 0, Role::ShapeA)),
      b(memberOf(scene, 1, Role::ShapeB)),
      axes(readAllAxes(a.hull, b.hull)),
      hullContact(separatingAxisTest(a.hull, b.hull)),
      verdict(piecewiseTest(a.pieces, b.pieces)),
      centre(united(boundsOf(a.hull), boundsOf(b.hull)).centre()) {
  for (const Member* member : {&a, &b}) {
    for (const Vec2 vertex : member->hull.vertices)
      radius = std::max(radius, length(vertex - centre) + member->hull.radius);
  }
  radius = std::max(radius, 1e-12 * length(centre));  // a speck far away still has a size in doubles
  decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(radius))), 1, 12);
}

QString SatPair::number(double metres) const {
  if (std::abs(metres) <= touchTolerance(a.hull, b.hull))
    return fixed(0, decimals);
  return std::abs(metres) < std::pow(10.0, -decimals) / 2 ? significant(metres, 1) : fixed(metres, decimals);
}

QString SatPair::metres(double value) const {
  return std::isfinite(value) ? withUnit(number(value), "m") : fixed(value, 0);
}

QString SatPair::depthText(const AxisReading& reading) const {
  if (reading.verdict == Verdict::Touch)
    return SatText::tr("touch");
  if (reading.verdict == Verdict::Apart)
    return SatText::tr("gap: %1").arg(metres(-reading.push.depth));
  QString text =
      oneShadowContainsTheOther(reading) ? SatText::tr("to slide clear: %1") : SatText::tr("overlap: %1");
  // Beside a steep axis, a long line would take the shapes' room.
  if (std::abs(reading.side.normal.y) > 0.4 && !scene.isOn("sight"))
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
  return readAxis(a.hull, b.hull, direction(scene.number("axis_angle")));
}

QString axisName(std::size_t index) {
  return 'n' + subscriptDigits(index + 1);
}

double sightingTurn(Vec2 axis) {
  return -std::remainder(angleOf(axis), pi);
}

std::optional<CircleAndCore> circleAndCore(const SatPair& pair) {
  const auto isCircle = [](const SatPair::Member& member) { return member.outline.vertices.size() == 1; };
  if (pair.isConcave() || isCircle(pair.a) == isCircle(pair.b))
    return std::nullopt;
  return isCircle(pair.a) ? CircleAndCore{&pair.a, &pair.b} : CircleAndCore{&pair.b, &pair.a};
}

}  // namespace rebond
