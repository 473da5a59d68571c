#include "views/labs/sat/sat_pair.h"

namespace rebond {
namespace {

/// How far out, along `rail.outwards()`, another rail reaches alongside this one.
double reachOf(const Rail& other, const Rail& rail, double margin) {
  const Vec2 from = other.at(other.span.min);
  const Vec2 to = other.at(other.span.max + margin);  // its name stands at this end
  const double start = dot(from, rail.axis);
  const double change = dot(to - from, rail.axis);
  if (std::abs(change) < 1e-6 * margin)
    return -infinity;  // square to this rail, and so beside the shapes' other flank
  Interval beside;
  beside.include((rail.span.min - start) / change);
  beside.include((rail.span.max - start) / change);
  beside = common(beside, {0, 1});
  if (beside.isEmpty())
    return -infinity;
  return std::max(dot(lerp(from, to, beside.min), rail.outwards()),
                  dot(lerp(from, to, beside.max), rail.outwards()));
}

}  // namespace

std::vector<Rail> layRails(const SatPair& pair, std::span<const AxisReading> axes) {
  const bool sights = pair.scene.isOn("sight");
  const double margin = 0.12 * pair.radius;
  std::vector<Rail> rails;
  for (const AxisReading& axis : axes) {
    const Vec2 normal = axis.side.normal;
    const Vec2 left = perpendicular(normal);
    Rail rail{normal, 0, widened(pair.extent(normal), -margin / 3)};
    if (pair.scene.isOn("spread")) {
      // A's axes go below and to the left, the others opposite, so that they seldom change sides in a drag.
      Vec2 towards = (axis.source == SideSource::ShapeA ? -1 : 1) * direction(toRadians(83));
      if (sights)
        towards = Transform({}, sightingTurn(normal)).turnBack({0, -1});
      rail.outside = dot(left, towards) > 0 ? 1 : -1;
      const double nearest = pair.extent(rail.outwards()).max + margin;
      double distance = nearest;
      for (const Rail& earlier : std::span(rails).first(sights ? 0 : rails.size()))
        distance = std::max(distance, reachOf(earlier, rail, margin) + margin);
      rail.offset = rail.outside * std::min(distance, nearest + 0.75 * pair.radius);
    } else {
      rail.span = united(rail.span, {-margin, margin});
      rail.outside = dot(pair.centre, left) > 0 ? -1 : 1;
    }
    rails.push_back(rail);
  }
  return rails;
}

}  // namespace rebond
