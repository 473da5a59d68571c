#pragma once

#include <algorithm>
#include <span>

#include "model/animation/pose.h"

namespace rebond {

enum class Easing : std::uint8_t { Linear, In, Out, InOut };

/// The share of the way that is done, for a share u of the time.
constexpr double eased(Easing easing, double u) {
  switch (easing) {
    case Easing::In: return u * u;
    case Easing::Out: return u * (2 - u);
    case Easing::InOut: return u * u * (3 - 2 * u);
    case Easing::Linear: break;
  }
  return u;
}

struct Keyframe {
  double time = 0;
  Vec2 position;
};

/// Never the very last, which has no key after it.
inline std::size_t lastKeyBefore(std::span<const Keyframe> keys, double t) {
  return std::ranges::upper_bound(keys.begin() + 1, keys.end() - 1, t, {}, &Keyframe::time) - keys.begin() -
         1;
}

/// For two keys or more, by rising time, and a time between the first and the last.
template <class Trace = NoTrace>
Vec2 betweenKeys(std::span<const Keyframe> keys, Easing easing, double t, Trace&& trace = {}) {
  std::size_t i = lastKeyBefore(keys, t);
  Keyframe a = keys[i];
  Keyframe b = keys[i + 1];
  trace(NumberFound{static_cast<double>(i)});
  double u = (t - a.time) / (b.time - a.time);
  trace(NumberFound{u});
  double w = eased(easing, u);
  trace(NumberFound{w});
  trace.upcoming(PointFound{lerp(a.position, b.position, w)});
  return lerp(a.position, b.position, w);
}

/// The heading after a share u of a turn.
template <class Trace = NoTrace>
double turned(double from, double to, double u, bool shortWay, Trace&& trace = {}) {
  double turn = to - from;
  trace(NumberFound{turn});
  if (shortWay) {
    turn = std::remainder(turn, 2 * pi);
    trace(NumberFound{turn});
  }
  trace.upcoming(NumberFound{from + u * turn});
  return from + u * turn;
}

/// What a side-scrolling screen shows at one time.
struct Scroll {
  int picture = 0;
  std::array<double, 3> shifts = {};  ///< Of each layer, to the left.
};

/// The whole part of rate × t, but that rounding never holds a picture one tick too long.
constexpr int picturesShown(double rate, double t) {
  return static_cast<int>(rate * (1 + 1e-12) * t);
}

template <class Trace = NoTrace>
Scroll scrolled(double t, double rate, int pictures, double speed, const std::array<double, 3>& depths,
                Trace&& trace = {}) {
  Scroll scroll;
  int shown = picturesShown(rate, t);
  scroll.picture = shown % pictures;
  trace(NumberFound{static_cast<double>(scroll.picture)});
  double camera = speed * t;
  trace(NumberFound{camera});
  for (std::size_t i = 0; i < 3; ++i) {
    scroll.shifts[i] = camera / depths[i];
    trace(NumberFound{scroll.shifts[i]});
  }
  return scroll;
}

/// One jump made twice: by a formula of the time, and by forces.
struct TwoJumps {
  Vec2 launch;  ///< The velocity at the origin.
  double g = 0;
  double wind = 0;  ///< Newtons on each kilogram, along x.
  Vec2 drawn = {};
  Vec2 x = {};
  Vec2 v = launch;

  Vec2 exactAt(double t) const { return t * launch + t * t / 2 * Vec2{wind, -g}; }

  /// To the time t, from a step h before.
  template <class Trace = NoTrace>
  void step(double t, double h, Trace&& trace = {}) {
    Vec2 fall{0, -g * t * t / 2};
    drawn = t * launch + fall;
    trace(PointFound{drawn});

    Vec2 a = Vec2{0, -g} + Vec2{wind, 0};
    trace(PointFound{a});
    x = x + h * v + h * h / 2 * a;
    trace(PointFound{x});
    v = v + h * a;
    trace(PointFound{v});
  }
};

}  // namespace rebond
