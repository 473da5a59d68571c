#include <array>

#include "model/core/interval.h"
#include "model/core/transform.h"
#include "model/integrators/systems.h"

namespace rebond {
namespace {

/// Jacobi's amplitude am(u), whose sine and cosine are sn and cn, by the arithmetic-geometric mean. It takes
/// both the modulus and its complement, since near the top one cannot be got from the other.
double amplitude(double u, double modulus, double complement) {
  std::array<double, 32> ratios{};
  std::size_t count = 0;
  double a = 1;
  double b = complement;
  for (double c = modulus; c > 1e-15 * a && count < ratios.size();) {
    c = (a - b) / 2;
    b = std::sqrt(a * b);
    a -= c;
    ratios.at(count++) = c / a;
  }
  double angle = std::ldexp(a * u, static_cast<int>(count));
  while (count > 0)
    angle = (angle + std::asin(ratios.at(--count) * std::sin(angle))) / 2;
  return angle;
}

}  // namespace

State Pendulum::exact(const State& start, double t) const {
  const double rest = g < 0 ? std::copysign(pi, start.position.x) : 0;  // upside down if gravity is
  const auto [complement, modulus] = direction((start.position.x - rest) / 2);
  if (complement <= 0 || t == 0)  // balanced at the top
    return start;
  const double rate = std::sqrt(std::abs(g) / length);
  const double phase = amplitude(rate * t, std::abs(modulus), complement);
  const double swing = modulus * std::cos(phase);
  return {{rest + 2 * std::atan2(swing, complement), 0, 0},
          {-2 * rate * modulus * complement * std::sin(phase) / std::hypot(complement, swing), 0, 0}};
}

double Pendulum::period(const State& start) const {
  const double rate = std::sqrt(std::abs(g) / length);
  const Vec2 half = direction(start.position.x / 2);
  const double level = g < 0 ? half.y : half.x;
  const double push = start.velocity.x / (2 * rate);
  // The cosine of half the amplitude, from the energy. The period is by its arithmetic-geometric mean with 1.
  double b = std::sqrt(level * level - push * push);
  if (!(b > 0))
    return notANumber;
  double a = 1;
  while (a - b > 1e-15 * a) {
    const double mean = (a + b) / 2;
    b = std::sqrt(a * b);
    a = mean;
  }
  return 2 * pi / (rate * a);
}

State Pendulum::bob(const State& s) const {
  const auto [cosine, sine] = direction(s.position.x);
  return {length * Vec3{sine, -cosine, 0}, length * s.velocity.x * Vec3{cosine, sine, 0}};
}

}  // namespace rebond
