#pragma once

#include <span>

#include "model/collision/minkowski.h"
#include "model/collision/piecewise.h"
#include "model/collision/ray.h"

// Three ways to test a body that moves in a straight line, without turning, against one that stays. Each
// takes the bodies as convex pieces.

namespace rebond {

using Pieces = std::span<const Convex>;

bool overlapsAfter(Pieces body, Vec2 move, Pieces wall);

struct PlaceTested {
  int number;  ///< From 1.
  double fraction;
  bool overlaps;
};

template <class Trace = NoTrace>
bool discreteTest(Pieces body, Vec2 velocity, double h, Pieces wall, Trace&& trace = {}) {
  Vec2 move = h * velocity;
  bool hit = overlapsAfter(body, move, wall);
  trace(PlaceTested{1, 1, hit});
  return hit;
}

/// The fraction of the move at which an overlap is first seen.
template <class Trace = NoTrace>
std::optional<double> substepTest(Pieces body, Vec2 move, int n, Pieces wall, Trace&& trace = {}) {
  for (int i = 1; i <= n; ++i) {
    double f = 1.0 * i / n;
    Vec2 d = f * move;
    bool hit = overlapsAfter(body, d, wall);
    trace(PlaceTested{i, f, hit});
    if (hit)
      return f;
  }
  return std::nullopt;
}

struct WallGrown {
  Outline grown;  ///< The moves of the body that would put it in the wall.
};
struct StartsInContact {
  std::optional<Hit> hit;
};

/// A body that starts in the wall hits it at once; one that starts against it, only if it moves into it.
std::optional<Hit> hitAtOnce(const Convex& body, Vec2 move, const Convex& wall);

/// The first contact, with the wall's normal.
template <class Trace = NoTrace>
std::optional<Hit> sweptTest(const Convex& body, Vec2 move, const Convex& wall, Trace&& trace = {}) {
  Contact now = separatingAxisTest(wall, body);
  if (now.verdict != Verdict::Apart) {
    trace.upcoming(StartsInContact{hitAtOnce(body, move, wall)});
    return hitAtOnce(body, move, wall);
  }
  auto grown = minkowskiDifference(wall, body);
  trace(WallGrown{grown});
  Ray ray{{0, 0}, move};
  return castRay(ray, grown, trace);
}

/// The earliest hit of any two pieces.
struct PieceHit {
  std::optional<Hit> hit;
  std::size_t ofBody = 0;
  std::size_t ofWall = 0;
};
PieceHit sweepPieces(Pieces body, Vec2 move, Pieces wall);
/// The same, but a graze is no hit: the body must go on into the wall.
PieceHit firstEntry(Pieces body, Vec2 move, Pieces wall);

}  // namespace rebond
