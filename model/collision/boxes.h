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

/// Boxes that only touch do not collide.
template <class Trace = NoTrace>
bool boxesOverlap(const Bounds& a, const Bounds& b, Trace&& trace = {}) {
  // show: boxesOverlap
  bool hit = a.x.min < b.x.max;
  trace(EdgesCompared{0});
  if (hit) {
    hit = b.x.min < a.x.max;
    trace(EdgesCompared{1});
  }
  if (hit) {
    hit = a.y.min < b.y.max;
    trace(EdgesCompared{2});
  }
  if (hit) {
    hit = b.y.min < a.y.max;
    trace(EdgesCompared{3});
  }
  trace.upcoming(BoxesJudged{hit});
  return hit;
  // end show
}

/// Boxes that only touch collide.
template <class Trace = NoTrace>
bool boxesMeet(const Bounds& a, const Bounds& b, Trace&& trace = {}) {
  // show: boxesMeet
  bool hit = a.x.min <= b.x.max;
  trace(EdgesCompared{0});
  if (hit) {
    hit = b.x.min <= a.x.max;
    trace(EdgesCompared{1});
  }
  if (hit) {
    hit = a.y.min <= b.y.max;
    trace(EdgesCompared{2});
  }
  if (hit) {
    hit = b.y.min <= a.y.max;
    trace(EdgesCompared{3});
  }
  trace.upcoming(BoxesJudged{hit});
  return hit;
  // end show
}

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
  const auto sign = [](double value) { return value < 0 ? -1.0 : 1.0; };
  const auto judged = [&](Push push) { return Contact{verdictOf(push.depth, epsilon), push}; };
  // show: boxContact
  Vec2 d = b.centre() - a.centre();
  trace(CentresCompared{d});
  Vec2 reach = a.size() / 2 + b.size() / 2;
  trace(HalvesAdded{reach});
  double px = reach.x - std::abs(d.x);
  trace(PenetrationFound{0, px});
  double py = reach.y - std::abs(d.y);
  trace(PenetrationFound{1, py});
  Push push{px, {sign(d.x), 0}};
  if (py < px)
    push = {py, {0, sign(d.y)}};
  trace.upcoming(BoxContactFound{judged(push)});
  return judged(push);
  // end show
}

}  // namespace rebond
