#pragma once

#include <functional>
#include <vector>

#include "model/core/interval.h"

namespace rebond {

using Numbers = std::vector<double>;

/// Unknowns to be chosen so that a model comes as close as it can to what was observed.
struct LeastSquares {
  std::function<Numbers(const Numbers&)> model;
  Numbers observed;
  std::vector<Interval> allowed;  ///< For each unknown.

  Numbers residualsAt(const Numbers& unknowns) const;
  double squaresAt(const Numbers& unknowns) const;
  /// The nearest minimum, by Levenberg and Marquardt's method. It stops when the sum of squares gains less
  /// than `tolerance` of itself.
  Numbers solvedFrom(Numbers start, double tolerance, int mostIterations) const;

  struct Sensitivity {
    double deviation = infinity;  ///< Of the unknown, for errors of 1 on what was observed.
    bool hasEffect = false;
    bool isSettled = false;  ///< False if other unknowns can undo its effect.
  };
  std::vector<Sensitivity> sensitivitiesAt(const Numbers& unknowns) const;
};

double sumOfSquares(const Numbers& numbers);

}  // namespace rebond
