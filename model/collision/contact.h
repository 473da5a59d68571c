#pragma once

#include <algorithm>
#include <cstdint>

#include "model/shapes/convex.h"

namespace rebond {

/// From the least contact to the most.
enum class Verdict : std::uint8_t { Apart, Touch, Overlap };

/// A move of the second shape by `depth` metres along a unit `normal`. A negative depth is a gap.
struct Push {
  double depth = infinity;
  Vec2 normal = {};
};

struct Contact {
  Verdict verdict = Verdict::Apart;
  Push push;
};

constexpr Contact apart(Push push) {
  return {Verdict::Apart, push};
}
constexpr Contact touch(Push push) {
  return {Verdict::Touch, push};
}
constexpr Contact overlap(Push push) {
  return {Verdict::Overlap, push};
}

/// A gap or a depth up to this size is rounding, so the shapes touch.
constexpr double touchTolerance(const Convex& a, const Convex& b) {
  return 1e-11 * std::max(a.reach, b.reach);
}

constexpr Verdict verdictOf(double depth, double tolerance) {
  if (depth < -tolerance)
    return Verdict::Apart;
  return depth <= tolerance ? Verdict::Touch : Verdict::Overlap;
}

}  // namespace rebond
