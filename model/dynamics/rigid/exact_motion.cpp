#include "model/dynamics/rigid/exact_motion.h"

#include "model/collision/swept.h"

namespace rebond {
namespace {

bool isAlong(Vec2 v, Vec2 axis) {
  return std::abs(cross(v, axis)) <= 1e-9 * length(v);
}

bool isSymmetricAbout(const Body& body, Vec2 axis) {
  const Vec2 side = direction(body.angle);
  return std::holds_alternative<Circle>(body.shape) ||
         (std::holds_alternative<Box>(body.shape) &&
          (isAlong(side, axis) || isAlong(perpendicular(side), axis)));
}

Convex hullOf(const Body& body) {
  return rebond::hullOf(body.shape, body.placement());
}

std::optional<ExactMotion> headOnHit(const BodyProperties& first, const BodyProperties& second) {
  const Body& a = first.body;
  const Body& b = second.body;
  const Vec2 line = normalized(b.position - a.position);
  const Vec2 axis = line.x < 0 ? -line : line;
  const double gap = project(hullOf(b), line).min - project(hullOf(a), line).max;
  if (gap < 0 || !isAlong(a.velocity, axis) || !isAlong(b.velocity, axis) || !isSymmetricAbout(a, axis) ||
      !isSymmetricAbout(b, axis))
    return std::nullopt;
  const double u = dot(a.velocity, axis);
  const double v = dot(b.velocity, axis);
  const double impulse =
      (1 + std::max(a.restitution, b.restitution)) * (u - v) / (1 / first.mass + 1 / second.mass);
  const double closing = dot(a.velocity - b.velocity, line);
  return ExactMotion{axis,
                     {u, v},
                     {u - impulse / first.mass, v + impulse / second.mass},
                     closing > 0 ? gap / closing : infinity};
}

std::optional<ExactMotion> slide(const Body& block, const Body& slope, const SolverSettings& settings) {
  const auto* box = std::get_if<Box>(&block.shape);
  const auto* plank = std::get_if<Box>(&slope.shape);
  if (!box || !plank || block.velocity != Vec2{} || std::abs(block.angle - slope.angle) > 1e-9)
    return std::nullopt;
  const Vec2 along = direction(slope.angle);
  const Vec2 down = dot(settings.gravity, along) < 0 ? -along : along;
  const Vec2 offset = block.position - slope.position;
  const double pull = dot(settings.gravity, down);
  const double press = -cross(along, settings.gravity);
  const double grip =
      std::min(pull, (settings.friction ? std::sqrt(block.friction * slope.friction) : 0) * press);
  const double room = (plank->size.x - box->size.x) / 2;
  const bool rests = std::abs(cross(along, offset) - (box->size.y + plank->size.y) / 2) < 1e-3 &&
                     std::abs(dot(offset, along)) <= room;
  if (!rests || press <= 0 || grip * box->size.y > press * box->size.x)  // the last: it would topple
    return std::nullopt;
  const double acceleration = pull - grip;
  return ExactMotion{
      .axis = down,
      .before = {0, notANumber},
      .acceleration = acceleration,
      .until = acceleration > 0 ? std::sqrt(2 * (room - dot(offset, down)) / acceleration) : infinity};
}

}  // namespace

std::optional<ExactMotion> exactMotionOf(const World& start) {
  if (start.bodies().size() != 2 || !start.jointConstraints().empty() || start.tug())
    return std::nullopt;
  const BodyProperties& a = *start.bodies()[0].properties;
  const BodyProperties& b = *start.bodies()[1].properties;
  if (a.body.spin != 0 || b.body.spin != 0 || a.body.layer != b.body.layer)
    return std::nullopt;
  if (a.body.isStatic != b.body.isStatic)
    return a.body.isStatic ? slide(b.body, a.body, start.settings())
                           : slide(a.body, b.body, start.settings());
  return a.body.isStatic || start.settings().gravity != Vec2{} ? std::nullopt : headOnHit(a, b);
}

}  // namespace rebond
