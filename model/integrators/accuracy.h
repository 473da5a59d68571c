#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/integrators/steppers.h"
#include "model/integrators/systems.h"

namespace rebond {

/// How a method's error falls as its step shrinks. The error is the largest distance from the true position
/// at eight evenly spaced times: at one time alone, it may vanish by luck.
class AccuracyStudy {
 public:
  struct Sample {
    double h = 0;
    double error = 0;
  };
  struct Convergence {
    std::vector<Sample> samples;  ///< Those between rounding and divergence, from the longest step.
    std::optional<double> order;  ///< The least-squares slope through the last three, on log-log axes.
    bool isExact = false;         ///< Every error was rounding.
  };
  struct Cost {
    double evaluations = 0;   ///< Of the forces. Not a number if the accuracy is out of reach.
    bool isEstimate = false;  ///< Too many to run, so taken from the measured order.
  };

  /// The horizon is the duration, or less if no affordable step would reach the asymptotic slope.
  AccuracyStudy(System system, const State& start, double duration);

  double horizon() const { return horizon_; }
  /// Without it, no error can be measured.
  bool hasTruth() const { return isFinite(truth_.back()); }
  Convergence convergence(Method method) const;
  Cost cost(Method method, double accuracy) const;

 private:
  static constexpr int checkpoints = 8;
  double errorWith(Method method, int stepsPerCheckpoint) const;

  System system_;
  State start_;
  double horizon_;
  std::array<Vec3, checkpoints> truth_;
  double size_ = 0;  ///< Of the motion.
};

int evaluationsPerStep(Method method);

}  // namespace rebond
