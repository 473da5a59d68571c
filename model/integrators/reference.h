#pragma once

#include "model/integrators/systems.h"

namespace rebond {

/// A high-accuracy numerical solution: RK4 whose step is halved or lengthened until each one is right to
/// about 1e-13. It is no closed form, and is never called exact.
class Reference {
 public:
  explicit Reference(const State& start) : state_(start) {}

  /// Times must not go back. Not a number from where the motion blows up or is too stiff to follow.
  const State& advanceTo(const System& system, double time);

 private:
  State state_;
  double time_ = 0;
  double step_ = 1e-3;
  int allowance_ = 400'000;  ///< Steps left, so that no formula can stall the program.
};

/// The true motion at rising times: the closed form, or else a reference solution.
class TrueMotion {
 public:
  explicit TrueMotion(const State& start) : start_(start), reference_(start) {}

  State at(const System& system, double time) {
    const std::optional<State> exact = exactState(system, start_, time);
    return exact ? *exact : reference_.advanceTo(system, time);
  }

 private:
  State start_;
  Reference reference_;
};

}  // namespace rebond
