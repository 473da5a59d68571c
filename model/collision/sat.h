#pragma once

#include <bit>
#include <vector>

#include "model/collision/candidate_sides.h"
#include "model/collision/projection.h"

namespace rebond {

struct TestBegun {};
struct SidePicked {};
struct NormalTaken {};
struct ProjectedA {};
struct ProjectedB {};
struct NoGapHere {};
struct Decided {
  Contact contact;
};

/// By a mask rather than by a branch, which the processor would often guess wrong.
constexpr Push shorter(Push best, Push other) {
  const std::uint64_t mask = other.depth < best.depth ? UINT64_MAX : 0;
  const auto pick = [&](double kept, double taken) {
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(kept) & ~mask) |
                                 (std::bit_cast<std::uint64_t>(taken) & mask));
  };
  return {std::min(best.depth, other.depth),
          {pick(best.normal.x, other.normal.x), pick(best.normal.y, other.normal.y)}};
}

/// Tells whether two convex shapes are apart, touch or overlap, and the shortest move that frees b.
template <class Trace = NoTrace>
Contact separatingAxisTest(const Convex& a, const Convex& b, Trace&& trace = {}) {
  double epsilon = touchTolerance(a, b);
  Push shortest{infinity};
  trace(TestBegun{});
  for (Side side : CandidateSides(a, b)) {
    trace(SidePicked{});
    Vec2 n = side.normal;
    trace(NormalTaken{});
    Interval shadowA = project(a, n);
    trace(ProjectedA{});
    Interval shadowB = project(b, n);
    trace(ProjectedB{});
    Push push = pushOut(shadowA, shadowB, n);
    trace(ShadowsCompared{push});
    if (push.depth < -epsilon) {
      trace.upcoming(Decided{apart(push)});
      return apart(push);
    }
    shortest = shorter(shortest, push);
    trace(NoGapHere{});
  }
  if (shortest.depth <= epsilon) {
    trace.upcoming(Decided{touch(shortest)});
    return touch(shortest);
  }
  trace.upcoming(Decided{overlap(shortest)});
  return overlap(shortest);
}

/// What one axis says of two shapes.
struct AxisReading {
  Side side;
  SideSource source = SideSource::ShapeA;
  Interval shadowA;
  Interval shadowB;
  Push push;
  Verdict verdict = Verdict::Apart;
};

AxisReading readAxis(const Convex& a, const Convex& b, Vec2 axis);

/// Every candidate axis in the order of the test, also those that it never reaches.
std::vector<AxisReading> readAllAxes(const Convex& a, const Convex& b);

/// The verdict on the shapes' axis-aligned bounding boxes, which is that of the x and y axes alone.
Verdict boundingBoxVerdict(const Convex& a, const Convex& b);

}  // namespace rebond
