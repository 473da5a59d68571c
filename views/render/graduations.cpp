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

std::vector<double> subdivisions(const std::vector<Graduation>& marks, Interval range, double pixels) {
  constexpr double closest = 5;  // pixels
  std::vector<double> places;
  if (marks.size() < 2)
    return places;
  const double step = marks[1].value - marks[0].value;
  const bool isTwos = std::abs(std::log10(step / 2) - std::round(std::log10(step / 2))) < 1e-6;
  for (const double parts : {10.0, isTwos ? 4.0 : 5.0, 2.0}) {
    const double fine = step / parts;
    if (fine * pixels / range.size() < closest)
      continue;
    for (int i = 0; i < 1000 && (std::ceil(range.min / fine) + i) * fine <= range.max; ++i)
      places.push_back((std::ceil(range.min / fine) + i) * fine);
    break;
  }
  return places;
}

}  // namespace rebond
