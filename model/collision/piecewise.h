#pragma once

#include <span>

#include "model/collision/sat.h"

namespace rebond {

struct PiecesTested {
  const Convex* a = nullptr;
  const Convex* b = nullptr;
  Contact contact;
};
struct PiecesDecided {
  Verdict verdict = Verdict::Apart;
};

/// The verdict on two shapes cut into convex pieces. It gives no push-out: freeing one piece may drive
/// the shape into another.
template <class Trace = NoTrace>
Verdict piecewiseTest(std::span<const Convex> piecesA, std::span<const Convex> piecesB, Trace&& trace = {}) {
  Verdict verdict = Verdict::Apart;
  for (const Convex& a : piecesA) {
    for (const Convex& b : piecesB) {
      Contact c = separatingAxisTest(a, b);
      trace(PiecesTested{&a, &b, c});
      if (c.verdict == Verdict::Overlap) {
        trace.upcoming(PiecesDecided{Verdict::Overlap});
        return Verdict::Overlap;
      }
      if (c.verdict == Verdict::Touch)
        verdict = Verdict::Touch;
    }
  }
  trace.upcoming(PiecesDecided{verdict});
  return verdict;
}

}  // namespace rebond
