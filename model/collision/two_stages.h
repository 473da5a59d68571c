#pragma once

#include "model/collision/sat.h"

namespace rebond {

struct ShapesTested {};
struct PixelsJudged {};

/// The cheap test first, and the dear one only if that leaves a doubt.
template <class Trace = NoTrace>
bool shapesThenPixels(const Convex& a, const Convex& b, const auto& pixelsOverlap, Trace&& trace = {}) {
  Contact c = separatingAxisTest(a, b);
  trace(ShapesTested{});
  if (c.verdict != Verdict::Overlap) {
    trace.upcoming(PixelsJudged{});
    return false;
  }
  trace.upcoming(PixelsJudged{});
  return pixelsOverlap();
}

}  // namespace rebond
