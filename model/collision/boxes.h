#pragma once

#include "model/collision/contact.h"
#include "model/core/trace.h"

namespace rebond {

/// One of the four inequalities, in the order of the code.
struct EdgesCompared {
  int index;
};
struct BoxesJudged {
  bool collide;
};

// One inequality a line, to be stepped through.
// clang-format off

/// Boxes that only touch do not collide.
template <class Trace = NoTrace>
bool boxesOverlap(const Bounds& a, const Bounds& b, Trace&& trace = {}) {
  bool hit =
      trace.upcoming(EdgesCompared{0}) &&
      a.x.min < b.x.max &&
      trace.upcoming(EdgesCompared{1}) &&
      b.x.min < a.x.max &&
      trace.upcoming(EdgesCompared{2}) &&
      a.y.min < b.y.max &&
      trace.upcoming(EdgesCompared{3}) &&
      b.y.min < a.y.max;
  trace.upcoming(BoxesJudged{hit});
  return hit;
}

/// Boxes that only touch collide.
template <class Trace = NoTrace>
bool boxesMeet(const Bounds& a, const Bounds& b, Trace&& trace = {}) {
  bool hit =
      trace.upcoming(EdgesCompared{0}) &&
      a.x.min <= b.x.max &&
      trace.upcoming(EdgesCompared{1}) &&
      b.x.min <= a.x.max &&
      trace.upcoming(EdgesCompared{2}) &&
      a.y.min <= b.y.max &&
      trace.upcoming(EdgesCompared{3}) &&
      b.y.min <= a.y.max;
  trace.upcoming(BoxesJudged{hit});
  return hit;
}

// clang-format on

struct CentresCompared {
  Vec2 offset;
};
struct HalvesAdded {
  Vec2 reach;
};
struct PenetrationFound {
  int axis;
  double depth;
};
struct BoxContactFound {
  Contact contact;
};

/// The same test by centres and half-sizes, which also gives the shortest move that frees b.
template <class Trace = NoTrace>
Contact boxContact(const Bounds& a, const Bounds& b, double epsilon, Trace&& trace = {}) {
  Vec2 d = b.centre() - a.centre();
  trace(CentresCompared{d});
  Vec2 reach = a.size() / 2 + b.size() / 2;
  trace(HalvesAdded{reach});
  double px = reach.x - std::abs(d.x);
  trace(PenetrationFound{0, px});
  double py = reach.y - std::abs(d.y);
  trace(PenetrationFound{1, py});
  Push push{px, {d.x < 0 ? -1.0 : 1.0, 0}};
  if (py < px)
    push = {py, {0, d.y < 0 ? -1.0 : 1.0}};
  Verdict v = verdictOf(push.depth, epsilon);
  trace.upcoming(BoxContactFound{{v, push}});
  return {v, push};
}

}  // namespace rebond
