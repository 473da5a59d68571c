#pragma once

#include <cmath>

// What an exponential decay adds up to, written to keep its digits as the decay vanishes.

namespace rebond {

/// (1 - exp(-u)) / u, which tends to 1.
inline double decayMean(double u) {
  return u == 0 ? 1 : -std::expm1(-u) / u;
}

/// (1 - decayMean(u)) / u, which tends to 1/2.
inline double decayLag(double u) {
  if (u < 0.01)
    return (1 - u / 3 * (1 - u / 4 * (1 - u / 5 * (1 - u / 6 * (1 - u / 7))))) / 2;
  return (1 - decayMean(u)) / u;
}

}  // namespace rebond
