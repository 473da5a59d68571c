#pragma once

#include "model/integrators/sliding.h"

namespace rebond {

/// A high-accuracy numerical solution: RK4 whose step is halved or lengthened until each one is right to
/// about 1e-13. It is no closed form, and is never called exact.
class Reference {
 public:
  static constexpr double finestTolerance = 1e-13;

  explicit Reference(const State& start, double tolerance = finestTolerance)
      : state_(start), tolerance_(tolerance) {}

  /// Times must not go back. Not a number from where the motion blows up, or the reference cannot go on.
  const State& advanceTo(const System& system, double time);
  /// When it could not go on, although the motion had not blown up: the force is too stiff, has no value, or
  /// switches without end.
  std::optional<double> stoppedAt() const { return stoppedAt_; }

 private:
  struct Trial {
    State state;
    double error;  ///< Relative.
    bool chatters;
  };
  Trial tryStep(const System& system, double h) const;
  /// Makes a step that cannot be shortened, over a jump of the force or onto it. False if it is neither.
  bool crossSwitch(const System& system, double h);
  /// Makes a step towards a time, or shortens the next one. False if it can do neither.
  bool attemptStep(const System& system, double time);
  void giveUp();

  State state_;
  double tolerance_;
  Sliding sliding_;
  double time_ = 0;
  double step_ = 1e-3;
  double forcedStep_ = 0;    ///< It grows while no step is good, to get through.
  double hardestPush_ = 0;   ///< The mean acceleration of the last good step.
  int allowance_ = 400'000;  ///< Steps left, so that no formula can stall the program.
  std::optional<double> stoppedAt_;
};

/// The true motion at rising times: the closed form, or else a reference solution.
class TrueMotion {
 public:
  explicit TrueMotion(const State& start, double tolerance = Reference::finestTolerance)
      : start_(start), tolerance_(tolerance) {}

  State at(const System& system, double time);
  std::optional<double> stoppedAt() const { return reference_ ? reference_->stoppedAt() : std::nullopt; }

 private:
  State start_;
  double tolerance_;
  std::optional<Reference> reference_;
};

}  // namespace rebond
