#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/integrators/steppers.h"
#include "model/integrators/systems.h"

namespace rebond {

/// Several methods that integrate one system from one start, side by side.
class Comparison {
 public:
  struct Runner {
    Method method = Method::Euler;
    State state;
  };

  Comparison(const System& system, const State& start, double h, std::span<const Method> methods)
      : system_(system), start_(start), h_(h) {
    for (const Method method : methods)
      runners_.push_back({method, start});
  }

  void advance() {
    std::visit(
        [this](const auto& system) {
          for (Runner& runner : runners_)
            runner.state = stepWith(runner.method, system, runner.state, time(), h_);
        },
        system_);
    ++steps_;
  }

  /// Runs one runner's next step for a trace to watch, and moves nothing.
  template <class Trace>
  void rehearse(const Runner& runner, Trace& trace) const {
    std::visit([&](const auto& system) { stepWith(runner.method, system, runner.state, time(), h_, trace); },
               system_);
  }

  const System& system() const { return system_; }
  const State& start() const { return start_; }
  const std::vector<Runner>& runners() const { return runners_; }
  double h() const { return h_; }
  std::int64_t steps() const { return steps_; }
  double time() const { return static_cast<double>(steps_) * h_; }
  State exact() const { return exactState(system_, start_, time()); }

 private:
  System system_;
  State start_;
  double h_;
  std::vector<Runner> runners_;
  std::int64_t steps_ = 0;
};

}  // namespace rebond
