#include "views/render/graduations.h"

#include <cmath>

#include "lessons/text/numbers.h"
#include "model/core/rounding.h"

namespace rebond {

std::vector<Graduation> graduate(Interval range, double pixels, double spacing) {
  std::vector<Graduation> marks;
  double step = roundStep(range.size() * std::min(0.35, spacing / std::max(pixels, 1.0)));
  // Fewer than three would not show that the scale is even.
  while (step > 0 && std::floor(range.max / step + 1e-6) - std::ceil(range.min / step - 1e-6) < 2)
    step = roundStep(0.35 * step);
  if (!(step > 0) || !std::isfinite(step))
    return marks;
  const int stepPower = static_cast<int>(std::floor(std::log10(step) + 1e-9));
  const double largest = std::max(-range.min, range.max);
  const double first = std::ceil(range.min / step - 1e-6);
  for (int i = 0; i < 1000 && (first + i) * step <= range.max + 1e-6 * step; ++i) {
    const double value = (first + i) * step;
    const int digits = static_cast<int>(std::floor(std::log10(largest))) - stepPower + 1;
    marks.push_back({value, largest >= 1e6 || largest < 1e-4 ? significant(value, digits)
                                                             : fixed(value, std::max(0, -stepPower))});
  }
  return marks;
}

}  // namespace rebond
