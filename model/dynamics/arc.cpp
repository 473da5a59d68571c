#include "model/dynamics/arc.h"

#include <algorithm>

#include "model/core/decay.h"

namespace rebond {

double Arc::at(double t) const {
  if (drag == 0)
    return start + t * (velocity - drift + t * acceleration / 2);
  return start + t * (velocity - drift + t * decayLag(drag * t) * (acceleration - drag * velocity));
}

double Arc::velocityAt(double t) const {
  return velocity + t * decayMean(drag * t) * (acceleration - drag * velocity);
}

std::optional<double> Arc::turningTime(double limit) const {
  const double undamped = (drift - velocity) / (acceleration - drag * velocity);
  const double time = drag == 0 ? undamped : -std::log1p(-drag * undamped) / drag;
  return time > 0 && time <= limit ? std::optional(time) : std::nullopt;
}

std::optional<double> Arc::landingTime(double limit) const {
  // It comes down on one side of its turning point only, and there it is monotonic.
  const std::optional<double> turn = turningTime(limit);
  const double rate = velocity == drift ? acceleration - drag * velocity : velocity - drift;
  if (rate == 0 || (rate > 0 && !turn))
    return std::nullopt;
  double above = rate > 0 ? turn.value_or(0) : 0;
  double below = rate > 0 ? limit : turn.value_or(limit);
  if (at(above) < 0 || at(below) > 0)
    return std::nullopt;
  if (at(above) == 0)
    return above;
  for (double middle = (above + below) / 2; above < middle && middle < below; middle = (above + below) / 2)
    (at(middle) > 0 ? above : below) = middle;
  return below;
}

}  // namespace rebond
