#include "model/dynamics/snapping_ball.h"

namespace rebond {

std::vector<Surface> SnappingBall::entered(const Court& court, double t, double h, Vec2 from, Vec2 to) {
  std::vector<Surface> surfaces;
  for (std::size_t i = 0; i < court.surfaceCount(); ++i) {
    const Surface surface = court.surface(i, t + h);
    const bool cameFromAbove =
        surface.kind != Surface::Kind::Paddle || court.surface(i, t).clearance(from) >= -1e-9;
    if (surface.clearance(to) < 0 && surface.span.contains(to.x) && cameFromAbove)
      surfaces.push_back(surface);
  }
  return surfaces;
}

void SnappingBall::watchForPeak() {
  highest_ = std::max(highest_, ball_.position.y);
  if (ball_.velocity.y <= 0 && ball_.position.y < highest_)
    ball_.notePeak(highest_);
}

Vec2 SnappingBall::reply(const Court& court, Vec2 velocity, const Surface& surface) {
  if (court.response == Response::NoSeparation && surface.normalSpeed(velocity) > 0)
    return velocity - (1 + court.restitution) * surface.normalSpeed(velocity) * surface.normal;
  return court.bounced(velocity, surface);
}

Vec2 SnappingBall::respond(const Court& court, Vec2 velocity, const Surface& surface, double time) {
  const Vec2 after = reply(court, velocity, surface);
  if (surface.kind == Surface::Kind::Wall)
    return after;
  ball_.notePeak(highest_);  // of a hop too short to be seen coming down
  highest_ = ball_.position.y;
  if (std::abs(surface.normalSpeed(after)) > 1e-12 * (length(after) + std::abs(surface.speed))) {
    ball_.isRising = surface.normalSpeed(after) > 0;
    ball_.bounces += ball_.isRising ? 1 : 0;
    ball_.restTime.reset();
  } else if (!ball_.restTime) {
    ball_.restTime = time;
  }
  return after;
}

}  // namespace rebond
