#include "model/integrators/reference.h"

#include <utility>

#include "model/core/interval.h"
#include "model/integrators/steppers.h"

namespace rebond {
namespace {

constexpr double heldTolerance = 1e-11;  // a jump is found by trial, which is noisier
/// A force that switches leaves an error at any step, but a tiny one. One that has no bound does not.
constexpr double worstAtSwitch = 1e-6;
constexpr double longestForcedStep = 1e-8;  // s
constexpr double blownUp = 1e9;             // m or m/s

double sizeOf(Vec3 v) {
  return std::abs(v.x) + std::abs(v.y) + std::abs(v.z);
}

/// Watches a step's slopes. Those that go back and forth across a jump can cancel, and so seem to agree.
struct Chatter : NoTrace {
  void operator()(const auto& /*event*/) {}
  void operator()(const SlopeTaken& taken) {
    for (const Component component : {Component::X, Component::Y, Component::Z}) {
      const double now = taken.acceleration[component];
      const bool reverses = now * last[component] < 0 && std::abs(now - last[component]) > 1e-9;
      isSeen = isSeen || (reverses && ++reversals.at(static_cast<std::size_t>(component)) > 1);
    }
    last = taken.acceleration;
  }

  Vec3 last;
  std::array<int, 3> reversals{};
  bool isSeen = false;
};

double regimeOf(const System& system, double t, const State& state) {
  return std::visit(
      [&](const auto& known) {
        if constexpr (requires { known.regime; })
          return known.regime ? known.regime(t, state.position) : 0;
        return 0.0;
      },
      system);
}

}  // namespace

Reference::Trial Reference::tryStep(const System& system, double h) const {
  const auto acceleration = [&](double t, Vec3 position, Vec3 velocity) {
    return sliding_.acceleration(system, t, {position, velocity});
  };
  Chatter chatter;
  const State whole = rungeKutta4(acceleration, state_, time_, h, chatter);
  const State halves =
      rungeKutta4(acceleration, rungeKutta4(acceleration, state_, time_, h / 2), time_ + h / 2, h / 2);
  // By Richardson's argument, this is what the two half steps still lack.
  const Slope lack = 1.0 / 15 * Slope{halves.position - whole.position, halves.velocity - whole.velocity};
  Trial trial{halves + lack,
              sizeOf(lack.velocity) / (sizeOf(halves.position) + 1e-3) +
                  sizeOf(lack.acceleration) / (sizeOf(halves.velocity) + 1e-3),
              chatter.isSeen};
  if (!sliding_.settle(system, time_ + h, trial.state))
    trial.error = notANumber;
  return trial;
}

bool Reference::crossSwitch(const System& system, double h) {
  const State before = state_;
  const double fastest = std::max(sizeOf(accelerationOf(system, time_, state_)), hardestPush_);
  sliding_.grip(system, time_ + h, state_, std::isfinite(fastest) ? 4 * h * fastest : 0);
  const Trial trial = tryStep(system, h);
  if (sliding_.holdsAny() && std::isnan(trial.error) && isFinite(state_)) {
    state_.position += h * state_.velocity;  // the hold begins within this step
    return true;
  }
  state_ = trial.error <= worstAtSwitch ? trial.state : before;
  return trial.error <= worstAtSwitch;
}

bool Reference::attemptStep(const System& system, double time) {
  const double shortest = std::max(forcedStep_, 1e-14 * std::max(time_, 1.0));
  const bool arrives = std::max(step_, shortest) >= time - time_;
  const double h = arrives ? time - time_ : std::max(step_, shortest);
  const double end = arrives ? time : time_ + h;
  const double allowed = sliding_.holdsAny() ? std::max(heldTolerance, tolerance_) : tolerance_;
  const Trial trial = tryStep(system, h);
  // A force may act for less than a step, between the times at which it is read.
  const bool isDoubtful =
      trial.chatters || std::isnan(trial.error) ||
      (h > longestForcedStep && regimeOf(system, time_, state_) != regimeOf(system, time_ + h, trial.state));
  const double next =
      h * (isDoubtful ? 0.2 : std::clamp(0.85 * std::pow(allowed / trial.error, 0.2), 0.2, 4.0));
  if (trial.error <= allowed && !isDoubtful) {
    hardestPush_ = sizeOf(trial.state.velocity - state_.velocity) / h;
    state_ = trial.state;
    forcedStep_ = 0;
    step_ = arrives ? step_ : next;
    time_ = end;
  } else if (step_ <= shortest || (trial.chatters && h <= longestForcedStep)) {
    if (!crossSwitch(system, h))
      return false;
    step_ = forcedStep_ = std::min(2 * shortest, longestForcedStep);
    time_ = end;
  } else {
    step_ = next;
  }
  return true;
}

const State& Reference::advanceTo(const System& system, double time) {
  allowance_ += 4;
  while (time_ < time && isFinite(state_)) {
    --allowance_;
    if (allowance_ < 0 || !attemptStep(system, time))
      giveUp();
  }
  return state_;
}

State TrueMotion::at(const System& system, double time) {
  if (const std::optional<State> exact = exactState(system, start_, time))
    return *exact;
  const auto* equation = std::get_if<FirstOrder>(&system);
  if (!reference_)
    reference_.emplace(equation ? State{{}, start_.position} : start_, tolerance_);
  const State& state = reference_->advanceTo(system, time);
  return equation ? equation->stateAt(time, state.velocity.y) : state;
}

void Reference::giveUp() {
  if (std::max(sizeOf(state_.position), sizeOf(state_.velocity)) < blownUp)
    stoppedAt_ = time_;
  state_ = {notANumber * state_.position, notANumber * state_.velocity};
}

}  // namespace rebond
