#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_pair.h"

namespace rebond {
namespace {

/// How far out, along `rail.outwards()`, another rail reaches alongside this one.
double reachOf(const Rail& other, const Rail& rail, double margin) {
  const Vec2 from = other.at(other.span.min);
  const Vec2 to = other.at(other.span.max + 1.5 * margin);  // its name stands at this end
  const double start = dot(from, rail.axis);
  const double change = dot(to - from, rail.axis);
  if (std::abs(change) < 1e-6 * margin)
    return -infinity;  // square to this rail, and so beside the shapes' other flank
  Interval beside;
  beside.include((rail.span.min - margin / 2 - start) / change);
  beside.include((rail.span.max + margin / 2 - start) / change);
  beside = common(beside, {0, 1});
  if (beside.isEmpty())
    return -infinity;
  return std::max(dot(lerp(from, to, beside.min), rail.outwards()),
                  dot(lerp(from, to, beside.max), rail.outwards()));
}

constexpr double marginShare = 0.12;  // of the pair's radius

/// The rail moved to one side, clear of the shapes, of the freed shape's ghost and of earlier rails.
Rail setAside(const SatPair& pair, const Push& push, Rail rail, Vec2 towards, std::span<const Rail> earlier) {
  const double margin = marginShare * pair.radius;
  rail.outside = dot(perpendicular(rail.axis), towards) > 0 ? 1 : -1;
  const Vec2 outwards = rail.outwards();

  double nearest = pair.extent(outwards).max;
  if (std::isfinite(push.depth))
    nearest = std::max(nearest, project(pair.b.hull, outwards).max + push.depth * dot(push.normal, outwards));
  double distance = nearest;
  for (const Rail& other : earlier)
    distance = std::max(distance, reachOf(other, rail, margin));
  rail.offset = rail.outside * (margin + std::min(distance, nearest + pair.radius));
  return rail;
}

/// 1 for the left of the axis, or -1. It depends only on the side that gives the axis, so a rail turns with
/// its shape and never jumps across. If A is an upright box, its two lie below and to the left, like a
/// chart's axes.
double sideOfRail(const SatPair& pair, const AxisReading& axis) {
  const bool isSecondOfBox = axis.source == SideSource::ShapeA &&
                             std::holds_alternative<Box>(pair.scene.bodies[0].shape) &&
                             axis.side.normal != pair.a.hull.sides.front().normal;
  return isSecondOfBox ? 1 : -1;
}

}  // namespace

std::vector<Rail> layRails(const SatPair& pair, std::span<const AxisReading> axes, const Push& push) {
  const double margin = marginShare * pair.radius;
  std::vector<Rail> rails;
  // From the last, so that the level rails of A make way for the slanted ones: that takes the least room.
  for (std::size_t i = axes.size(); i-- > 0;) {
    const AxisReading& axis = axes[i];
    const Vec2 normal = axis.side.normal;
    Rail rail{normal, 0, widened(pair.extent(normal), -margin / 3)};
    if (!pair.scene.get(SatKey::spread)) {
      rail.span = united(rail.span, {-margin, margin});
      rail.outside = dot(pair.centre, perpendicular(normal)) > 0 ? -1 : 1;
    } else if (pair.scene.get(SatKey::sight)) {
      rail = setAside(pair, push, rail, Transform({}, sightingTurn(normal)).turnBack({0, -1}), {});
    } else {
      rail = setAside(pair, push, rail, sideOfRail(pair, axis) * perpendicular(normal),
                      pair.hasManyAxes() ? std::span<const Rail>() : rails);
    }
    rails.push_back(rail);
  }
  std::ranges::reverse(rails);
  return rails;
}

}  // namespace rebond
