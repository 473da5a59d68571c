#pragma once

#include <span>

#include "model/core/interval.h"
#include "model/core/trace.h"
#include "model/core/vec2.h"

namespace rebond {

/// What an impulse acts on. A static body has both inverses at 0.
struct SolverBody {
  Vec2 velocity;
  double spin = 0;
  double inverseMass = 0;
  double inverseInertia = 0;
};

/// Every body that can move gains this velocity.
inline void accelerate(std::span<SolverBody> bodies, Vec2 gain) {
  for (SolverBody& body : bodies) {
    if (body.inverseMass > 0)
      body.velocity = body.velocity + gain;
  }
}

/// One speed to control: that of a point of body b, seen from a point of body a, along an axis. Contacts,
/// friction and joints are all made of these.
struct Constraint {
  Vec2 axis;
  double armA = 0;  ///< The lever of an impulse along the axis, in metres.
  double armB = 0;
  double effectiveMass = 0;  ///< The impulse that changes the speed by 1 m/s.
  double target = 0;         ///< The speed wanted.
  double impulse = 0;        ///< Given to b so far in this sub-step, in N·s.

  double speed(const SolverBody& a, const SolverBody& b) const {
    return dot(b.velocity - a.velocity, axis) + (b.spin * armB - a.spin * armA);
  }
  void apply(double j, SolverBody& a, SolverBody& b) const {
    a.velocity = a.velocity - j * (a.inverseMass * axis);
    a.spin -= j * (a.inverseInertia * armA);
    b.velocity = b.velocity + j * (b.inverseMass * axis);
    b.spin += j * (b.inverseInertia * armB);
  }
};

/// `toA` and `toB` go from each body's centroid to its point.
inline Constraint constraintAlong(Vec2 axis, const SolverBody& a, Vec2 toA, const SolverBody& b, Vec2 toB) {
  const double armA = cross(toA, axis);
  const double armB = cross(toB, axis);
  const double inverseMassAlong =
      a.inverseMass + b.inverseMass + a.inverseInertia * armA * armA + b.inverseInertia * armB * armB;
  return {axis, armA, armB, inverseMassAlong > 0 ? 1 / inverseMassAlong : 0};
}

struct SpeedRead {
  double speed;
};
struct ImpulseFound {
  double impulse;
};
struct ImpulseLimited {
  double total;
};
struct ImpulseApplied {
  double impulse;
};

/// The whole impulse of the sub-step stays between `least` and `most`: a contact pushes but never pulls.
template <class Trace = NoTrace>
inline void solve(Constraint& c, SolverBody& a, SolverBody& b, double least, double most,
                  Trace&& trace = {}) {
  double v = c.speed(a, b);
  trace(SpeedRead{v});
  double j = c.effectiveMass * (c.target - v);
  trace(ImpulseFound{j});
  double total = c.impulse + j;
  total = std::max(total, least);
  total = std::min(total, most);
  trace(ImpulseLimited{total});
  j = total - c.impulse;
  c.impulse = total;
  c.apply(j, a, b);
  trace(ImpulseApplied{j});
}

/// Two pushes along one axis, at both ends of a side, solved as one system. In turn, each would tip the body
/// for the other to right it, and a stack would sway.
inline void solveBlock(Constraint& one, Constraint& two, SolverBody& a, SolverBody& b) {
  const double coupling = a.inverseMass + b.inverseMass + a.inverseInertia * one.armA * two.armA +
                          b.inverseInertia * one.armB * two.armB;
  const double independence = 1 - coupling * coupling * one.effectiveMass * two.effectiveMass;
  const double scale = 1 / std::max(independence, 1e-6);
  const double aloneOne = one.effectiveMass * (one.target - one.speed(a, b));
  const double aloneTwo = two.effectiveMass * (two.target - two.speed(a, b));
  const double jOne = scale * (aloneOne - coupling * one.effectiveMass * aloneTwo);
  const double jTwo = scale * (aloneTwo - coupling * two.effectiveMass * aloneOne);
  if (independence > 1e-6 && one.impulse + jOne >= 0 && two.impulse + jTwo >= 0) {
    one.impulse += jOne;
    two.impulse += jTwo;
    one.apply(jOne, a, b);
    two.apply(jTwo, a, b);
    return;
  }
  // One end would have to pull, so it lets go.
  const bool oneLetsGo = one.impulse + jOne < two.impulse + jTwo;
  Constraint& slack = oneLetsGo ? one : two;
  slack.apply(-slack.impulse, a, b);
  slack.impulse = 0;
  solve(oneLetsGo ? two : one, a, b, 0, infinity);
  solve(slack, a, b, 0, infinity);
}

}  // namespace rebond
