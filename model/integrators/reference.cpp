#include "model/integrators/reference.h"

#include "model/core/interval.h"
#include "model/integrators/steppers.h"

namespace rebond {

const State& Reference::advanceTo(const System& system, double time) {
  constexpr double tolerance = 1e-13;
  const auto acceleration = [&](double t, Vec3 position, Vec3 velocity) {
    return std::visit([&](const auto& known) { return known(t, position, velocity); }, system);
  };
  const auto size = [](Vec3 v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z); };
  allowance_ += 4;
  while (time_ < time && isFinite(state_)) {
    const bool arrives = step_ >= time - time_;
    const double h = arrives ? time - time_ : step_;
    if (--allowance_ < 0 || time_ + h == time_) {
      state_ = {notANumber * state_.position, notANumber * state_.velocity};
      break;
    }
    const State whole = rungeKutta4(acceleration, state_, time_, h);
    const State halves =
        rungeKutta4(acceleration, rungeKutta4(acceleration, state_, time_, h / 2), time_ + h / 2, h / 2);
    // By Richardson's argument, this is what the two half steps still lack.
    const Slope lack = 1.0 / 15 * Slope{halves.position - whole.position, halves.velocity - whole.velocity};
    const double error = size(lack.velocity) / (size(halves.position) + 1e-3) +
                         size(lack.acceleration) / (size(halves.velocity) + 1e-3);
    if (error <= tolerance) {
      state_ = halves + lack;
      time_ = arrives ? time : time_ + h;
    }
    if (!arrives || !(error <= tolerance))
      step_ = h * (std::isnan(error) ? 0.2 : std::clamp(0.85 * std::pow(tolerance / error, 0.2), 0.2, 4.0));
  }
  return state_;
}

}  // namespace rebond
