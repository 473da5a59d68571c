#pragma once

#include <cmath>
#include <initializer_list>

namespace rebond {

/// The nearest multiple of a step, as the tidy decimal that a person would type.
inline double rounded(double value, double step) {
  const double multiple = std::round(value / step) + 0.0;
  return step < 1 ? multiple / std::round(1 / step) : multiple * step;
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
inline double roundStep(double size) {
  const double power = std::pow(10.0, std::floor(std::log10(size)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * power >= size)
      return factor * power;
  }
  return 10 * power;
}

}  // namespace rebond
