#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/core/interval.h"
#include "model/integrators/first_order.h"
#include "model/integrators/flight.h"
#include "model/integrators/reference.h"

namespace rebond {

/// Several methods that integrate one system from one start, side by side with the true motion.
class Comparison {
 public:
  struct Runner {
    Method method = Method::Euler;
    State state;
    double landedAt = infinity;
  };

  /// For its first `heldTicks`, the body is held still at its starting place.
  Comparison(System system, const State& start, double h, std::span<const Method> methods,
             std::int64_t heldTicks = 0)
      : system_(std::move(system)), start_(start), h_(h), heldSteps_(heldTicks), motion_(start) {
    for (const Method method : methods)
      runners_.push_back({method, {}});
    placeAll();
  }

  /// From now on, whatever comes down to y = 0 keeps the state in which it landed.
  void layGround(const std::optional<TrueFlight>& trueFlight) {
    hasGround_ = true;
    flight_ = trueFlight;
  }

  void advance() {
    const double t = timeInFlight();
    if (++ticks_ <= heldSteps_) {
      placeAll();
      return;
    }
    std::visit(
        [&](const auto& system) {
          for (Runner& runner : runners_) {
            if (runner.landedAt == infinity)
              move(runner, stepWith(runner.method, system, runner.state, t, h_));
          }
        },
        system_);
    truth_ =
        flight_ && timeInFlight() >= flight_->time ? flight_->landing : motion_.at(system_, timeInFlight());
  }

  /// Runs one runner's next step for a trace to watch, and moves nothing.
  template <class Trace>
  void rehearse(const Runner& runner, Trace& trace) const {
    std::visit(
        [&](const auto& system) { stepWith(runner.method, system, runner.state, timeInFlight(), h_, trace); },
        system_);
  }

  const std::vector<Runner>& runners() const { return runners_; }
  std::int64_t ticks() const { return ticks_; }
  double time() const { return static_cast<double>(ticks_) * h_; }
  bool isHeld() const { return ticks_ < heldSteps_; }
  /// The closed form, or else the reference solution.
  const State& truth() const { return truth_; }
  std::optional<double> referenceStoppedAt() const { return motion_.stoppedAt(); }

 private:
  double timeInFlight() const { return static_cast<double>(ticks_ - heldSteps_) * h_; }

  /// A method lands where the straight line of its step crosses the ground.
  void move(Runner& runner, State next) const {
    if (hasGround_ && next.position.y < 0) {
      const State& last = runner.state;
      const double share = last.position.y / (last.position.y - next.position.y);
      next = last + share * Slope{next.position - last.position, next.velocity - last.velocity};
      next.position.y = 0;
      runner.landedAt = time() - (1 - share) * h_;
    }
    runner.state = next;
  }

  void placeAll() {
    truth_ = {start_.position, isHeld() ? Vec3{} : start_.velocity};
    for (Runner& runner : runners_)
      runner.state = truth_;
  }

  System system_;
  State start_;
  double h_;
  std::int64_t heldSteps_;
  TrueMotion motion_;
  bool hasGround_ = false;
  std::optional<TrueFlight> flight_;
  State truth_;
  std::vector<Runner> runners_;
  std::int64_t ticks_ = 0;
};

}  // namespace rebond
