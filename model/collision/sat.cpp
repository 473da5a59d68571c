#include "model/collision/sat.h"

namespace rebond {

AxisReading readAxis(const Convex& a, const Convex& b, Vec2 axis) {
  AxisReading reading;
  reading.side.normal = axis;
  reading.shadowA = project(a, axis);
  reading.shadowB = project(b, axis);
  reading.push = pushOut(reading.shadowA, reading.shadowB, axis);
  reading.verdict = verdictOf(reading.push.depth, touchTolerance(a, b));
  return reading;
}

std::vector<AxisReading> readAllAxes(const Convex& a, const Convex& b) {
  std::vector<AxisReading> readings;
  const CandidateSides candidates(a, b);
  for (auto side = candidates.begin(); side != CandidateSides::end(); ++side) {
    AxisReading& reading = readings.emplace_back(readAxis(a, b, (*side).normal));
    reading.side = *side;
    reading.source = side.source();
  }
  return readings;
}

Verdict boundingBoxVerdict(const Convex& a, const Convex& b) {
  return std::min(readAxis(a, b, {1, 0}).verdict, readAxis(a, b, {0, 1}).verdict);
}

}  // namespace rebond
