#include <utility>

#include "model/core/interval.h"
#include "model/core/transform.h"
#include "model/integrators/systems.h"

namespace rebond {
namespace {

/// s^k times Stumpff's function c_k(beta s^2), for k from 0 to 3. They stand for the sines and cosines of an
/// ellipse and the hyperbolic ones of an escape alike.
struct Universal {
  double g0, g1, g2, g3;
};

Universal universalAt(double s, double beta) {
  const double z = beta * s * s;
  double c2 = 1;
  double c3 = 1;
  if (std::abs(z) < 0.5) {
    for (int k = 8; k >= 1; --k) {
      c2 = 1 - z * c2 / ((2 * k + 1) * (2 * k + 2));
      c3 = 1 - z * c3 / ((2 * k + 2) * (2 * k + 3));
    }
    c2 /= 2;
    c3 /= 6;
  } else {
    const double root = std::sqrt(std::abs(z));
    c2 = (1 - (z > 0 ? std::cos(root) : std::cosh(root))) / z;
    c3 = (1 - (z > 0 ? std::sin(root) : std::sinh(root)) / root) / z;
  }
  return {1 - z * c2, s * (1 - z * c3), s * s * c2, s * s * s * c3};
}

}  // namespace

State Orbit::exact(const State& start, double t) const {
  const double r0 = length(start.position);
  const double outwards = dot(start.position, start.velocity);
  const double beta = 2 * gm / r0 - dot(start.velocity, start.velocity);
  if (beta > 0)
    t = std::fmod(t, 2 * pi * gm / (beta * std::sqrt(beta)));
  if (t == 0)
    return start;

  // Kepler's equation in the universal variable s. Time rises with s, so Newton's method is kept in a
  // bracket.
  const auto timeAt = [&](const Universal& u) { return r0 * u.g1 + outwards * u.g2 + gm * u.g3; };
  const auto radiusAt = [&](const Universal& u) { return r0 * u.g0 + outwards * u.g1 + gm * u.g2; };
  Interval bracket{0, std::min(t / r0, 1 / std::sqrt(std::abs(beta)))};
  while (timeAt(universalAt(bracket.max, beta)) < t)
    bracket = {bracket.max, 2 * bracket.max};
  double s = bracket.max;
  Universal u = universalAt(s, beta);
  for (int i = 0; i < 200; ++i) {
    const double excess = timeAt(u) - t;
    (excess < 0 ? bracket.min : bracket.max) = s;
    const double newton = s - excess / radiusAt(u);
    const double before = std::exchange(s, bracket.contains(newton) ? newton : bracket.centre());
    u = universalAt(s, beta);
    if (std::abs(s - before) <= 1e-14 * s)
      break;
  }
  const double r = radiusAt(u);
  return {(1 - gm * u.g2 / r0) * start.position + (r0 * u.g1 + outwards * u.g2) * start.velocity,
          -gm * u.g1 / (r * r0) * start.position + (1 - gm * u.g2 / r) * start.velocity};
}

}  // namespace rebond
