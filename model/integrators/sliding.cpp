#include "model/integrators/sliding.h"

#include "model/core/interval.h"

namespace rebond {
namespace {

constexpr std::array<double Vec3::*, 3> axes{&Vec3::x, &Vec3::y, &Vec3::z};
/// Of a jump's height. A hold ends this much late, so that the motion then leaves for good.
constexpr double lenience = 1e-6;

/// What is next to a value, beyond its rounding.
double hairOf(double value) {
  return 1e-12 * (1 + std::abs(value));
}

bool dropsAtOnce(double under, double over) {
  return under - over > 1e-7 * std::abs(under) + 1e-9;
}

/// The acceleration as one component of the velocity varies.
struct Profile {
  const System& system;
  double t;
  State state;
  double Vec3::* axis;

  /// `side` is -1 just under a velocity, and 1 just over it. At rest, the place is moved aside too: a body
  /// may have stopped in the very bottom of a V.
  Vec3 at(double velocity, double side = 0) const {
    State tried = state;
    tried.velocity.*axis = velocity + side * hairOf(velocity);
    tried.position.*axis += velocity == 0 ? side * hairOf(state.position.*axis) : 0;
    return accelerationOf(system, t, tried);
  }

  bool jumpsAt(double velocity) const { return dropsAtOnce(at(velocity, -1).*axis, at(velocity, 1).*axis); }

  /// The velocity, within `reach` of the state's, at which the acceleration drops at once.
  std::optional<double> jump(double reach) const {
    const double now = state.velocity.*axis;
    if (std::abs(now) <= reach && jumpsAt(0))
      return 0;
    if (isOnJump(now))
      return now;
    Interval range = widened(Interval{now, now}, reach);
    double low = at(range.min).*axis;
    double high = at(range.max).*axis;
    for (int i = 0; i < 64 && range.size() > 1e-3 * hairOf(now); ++i) {
      const double middle = at(range.centre()).*axis;
      const bool isInLowerHalf = low - middle > middle - high;
      (isInLowerHalf ? high : low) = middle;
      (isInLowerHalf ? range.max : range.min) = range.centre();
    }
    return jumpsAt(range.centre()) ? std::optional(range.centre()) : std::nullopt;
  }

  std::optional<double> nearestJump() const { return jump(1e-3 * (1 + std::abs(state.velocity.*axis))); }

  /// The acceleration that keeps the state on its jump. The other components get the same mean of both sides.
  std::optional<Vec3> holding() const {
    constexpr double delay = 1e-5;  // s
    const auto jumpAfter = [&](double seconds) {
      return Profile{system, t + seconds, {state.position + seconds * state.velocity, state.velocity}, axis}
          .nearestJump();
    };
    const double now = state.velocity.*axis;
    const double back = std::min(delay, t);
    const double needed = (jumpAfter(delay).value_or(now) - jumpAfter(-back).value_or(now)) / (delay + back);
    const Vec3 under = at(now, -1);
    const Vec3 over = at(now, 1);
    const double share = (under.*axis - needed) / (under.*axis - over.*axis);
    if (!widened(Interval{0, 1}, lenience).contains(share))
      return std::nullopt;
    Vec3 mean = under + share * (over - under);
    mean.*axis = needed;
    return mean;
  }

 private:
  bool isOnJump(double velocity) const {
    const double speck = 1e-3 * hairOf(velocity);
    return dropsAtOnce(at(velocity - speck).*axis, at(velocity + speck).*axis);
  }
};

}  // namespace

void Sliding::grip(const System& system, double t, State& state, double reach) {
  for (std::size_t i = 0; i < axes.size(); ++i) {
    Profile profile{system, t, state, axes.at(i)};
    const std::optional<double> jump = profile.jump(reach + hairOf(state.velocity.*profile.axis));
    profile.state.velocity.*profile.axis = jump.value_or(0);
    holds_.at(i) = jump && profile.holding();
    state = holds_.at(i) ? profile.state : state;
  }
  if (!isFinite(acceleration(system, t, state)))
    holds_ = {};
}

bool Sliding::settle(const System& system, double t, State& state) const {
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (holds_.at(i))
      state.velocity.*axes.at(i) = Profile{system, t, state, axes.at(i)}.nearestJump().value_or(notANumber);
  }
  return isFinite(state);
}

Vec3 Sliding::acceleration(const System& system, double t, State state) const {
  constexpr Vec3 lost{notANumber, notANumber, notANumber};
  if (!holdsAny())
    return accelerationOf(system, t, state);
  if (!settle(system, t, state))
    return lost;
  Vec3 result;
  Vec3 held;  // the accelerations of the components that are
  Vec3 pull;  // on them, of the forces that do not jump
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (!holds_.at(i))
      continue;
    const Profile profile{system, t, state, axes.at(i)};
    const auto axis = profile.axis;
    result = profile.holding().value_or(lost);
    held.*axis = result.*axis;
    pull.*axis =
        (profile.at(state.velocity.*axis, -1) + profile.at(state.velocity.*axis, 1)).*axis / 2 - held.*axis;
  }
  // Friction on a plane can hold each component alone, and not their sum.
  if (const double size = length(pull); std::ranges::count(holds_, true) > 1 && size > 0) {
    state.velocity += hairOf(length(state.velocity)) / size * pull;
    if (dot(accelerationOf(system, t, state) - held, pull) > 2 * lenience * size * size)
      return lost;
  }
  for (std::size_t i = 0; i < axes.size(); ++i)
    result.*axes.at(i) = holds_.at(i) ? held.*axes.at(i) : result.*axes.at(i);
  return result;
}

}  // namespace rebond
