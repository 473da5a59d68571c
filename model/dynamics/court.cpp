#include "model/dynamics/court.h"

#include "model/dynamics/rebound.h"

namespace rebond {
namespace {

/// How many strokes have ended. A turn that is due to within rounding counts as made.
double strokesBy(const Paddle& paddle, double time) {
  return std::floor(time * paddle.speed / paddle.stroke + 1e-9);
}

}  // namespace

Surface Paddle::surfaceAt(double time) const {
  const double strokes = strokesBy(*this, time);
  const double travel = time * speed - strokes * stroke;
  const bool rises = std::fmod(strokes, 2) == 0;
  return {
      Surface::Kind::Paddle, {0, 1}, low + (rises ? travel : stroke - travel), rises ? speed : -speed, span};
}

double Paddle::timeToTurn(double time) const {
  return speed > 0 ? (strokesBy(*this, time) + 1) * stroke / speed - time : infinity;
}

Vec2 Court::bounced(Vec2 velocity, const Surface& surface) const {
  const double approach = -surface.normalSpeed(velocity);
  if (approach <= 0)
    return velocity;
  if (response == Response::Stop)
    return surface.speed * surface.normal;
  const double rebound = restitution * approach < restSpeed ? 0 : restitution * approach;
  return surface.speed * surface.normal +
         rebounded(velocity - surface.speed * surface.normal, surface.normal, rebound, friction);
}

}  // namespace rebond
