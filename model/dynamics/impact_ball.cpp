#include "model/dynamics/impact_ball.h"

namespace rebond {

void ImpactBall::begin(double t) {
  time_ = t;
  frozenVelocity_ = ball_.velocity;
  allowance_ += 2;
}

bool ImpactBall::canGoOn() {
  if (--allowance_ < 0)
    ball_.position = ball_.velocity = {notANumber, notANumber};
  return isFinite(ball_.position) && isFinite(ball_.velocity);
}

ImpactBall::Flight ImpactBall::flight(const Court& court) const {
  const bool isExact = air_ == Air::Exact;
  Flight free{ball_.velocity, court.acceleration(isExact ? Vec2{} : frozenVelocity_),
              isExact ? court.air : 0};
  if (!support_)
    return free;
  // The support takes all that presses on it, and rubs in proportion.
  const Surface surface = court.surface(*support_, time_);
  const Vec2 tangent = perpendicular(surface.normal);
  const double grip = court.friction * std::max(0.0, court.g * surface.normal.y + court.air * surface.speed);
  const double pull = dot(free.acceleration, tangent);
  const double slide = std::abs(dot(ball_.velocity, tangent)) > 1e-12 ? dot(ball_.velocity, tangent) : 0;
  const double rubbing = slide == 0 ? std::clamp(pull, -grip, grip) : std::copysign(grip, slide);
  return {surface.speed * surface.normal + slide * tangent,
          (pull - rubbing) * tangent + free.drag * surface.speed * surface.normal, free.drag};
}

ImpactBall::Event ImpactBall::firstEvent(const Court& court, double limit) const {
  const Flight motion = flight(court);
  const Vec2 position = ball_.position;
  Event first{limit};
  const auto consider = [&](std::optional<double> time, Event::Kind kind, std::size_t surface = 0) {
    if (time && *time <= first.time)
      first = {*time, kind, surface};
  };
  if (court.paddle)
    consider(court.paddle->timeToTurn(time_),
             support_ == court.fixed.size() ? Event::Kind::LeavesSupport : Event::Kind::None);

  for (std::size_t i = 0; i < court.surfaceCount(); ++i) {
    const Surface surface = court.surface(i, time_);
    if (support_ == i) {
      if (court.friction > 0)
        consider(motion.along(perpendicular(surface.normal), 0).turningTime(first.time),
                 Event::Kind::SlideEnds, i);
      if (surface.kind == Surface::Kind::Paddle) {
        consider(motion.along({1, 0}, std::max(0.0, position.x - surface.span.min)).landingTime(first.time),
                 Event::Kind::LeavesSupport);
        consider(motion.along({-1, 0}, std::max(0.0, surface.span.max - position.x)).landingTime(first.time),
                 Event::Kind::LeavesSupport);
      }
      continue;
    }
    // What is left of a contact by rounding is a contact. Only a paddle can really be passed.
    double clearance = surface.clearance(position);
    if (clearance < 0 && (surface.kind != Surface::Kind::Paddle || clearance > -1e-9))
      clearance = 0;
    const std::optional<double> time =
        motion.along(surface.normal, clearance, surface.speed).landingTime(first.time);
    if (time && widened(surface.span, -1e-9).contains(motion.along({1, 0}, position.x).at(*time)))
      consider(time, Event::Kind::Impact, i);
  }
  return first;
}

void ImpactBall::fly(const Court& court, double time) {
  const Flight motion = flight(court);
  const Arc x = motion.along({1, 0}, ball_.position.x);
  const Arc y = motion.along({0, 1}, ball_.position.y);
  if (const std::optional<double> apex = y.turningTime(time); apex && y.velocity > 0 && !support_)
    ball_.notePeak(y.at(*apex));
  ball_.position = {x.at(time), y.at(time)};
  ball_.velocity = {x.velocityAt(time), y.velocityAt(time)};
  if (ball_.velocity.y <= 0 && y.velocity > 0 && !support_)  // a peak on the very end of the flight
    ball_.notePeak(ball_.position.y);
  time_ += time;
}

BallResponded ImpactBall::responseTo(const Court& court, const Event& event) const {
  ImpactBall after = *this;
  after.respond(court, event);
  return {ball_.position, court.surface(event.surface, time_), ball_.velocity, after.ball_.velocity};
}

void ImpactBall::respond(const Court& court, const Event& event) {
  if (event.kind == Event::Kind::Impact) {
    hit(court, event.surface);
  } else if (event.kind == Event::Kind::SlideEnds) {
    const Surface surface = court.surface(event.surface, time_);
    ball_.velocity = surface.speed * surface.normal;
  } else {
    support_.reset();
    ball_.restTime.reset();
  }
  frozenVelocity_ = ball_.velocity;  // the air must not go on resisting a motion that has ended
}

void ImpactBall::hit(const Court& court, std::size_t index) {
  const Surface surface = court.surface(index, time_);
  const bool isWall = surface.kind == Surface::Kind::Wall;
  hardestImpact_ = std::max(hardestImpact_, -surface.normalSpeed(ball_.velocity));
  ball_.position = ball_.position - surface.clearance(ball_.position) * surface.normal;
  ball_.velocity = court.bounced(ball_.velocity, surface);
  const double rebound = surface.normalSpeed(ball_.velocity);

  // Ever smaller bounces have a finite sum. They are followed until they are far too small to see: on the
  // ground, where heights keep their digits, for as long as peaks are noted.
  const bool keepsDigits = surface.kind == Surface::Kind::Ground && ball_.peaks.size() < Ball::mostPeaks;
  const bool hasDied = rebound <= (keepsDigits ? 1e-100 : 1e-7 * std::max(hardestImpact_, 1e-3));
  if (hasDied)
    ball_.velocity = length(ball_.velocity) < 1e-9 ? surface.speed * surface.normal
                                                   : ball_.velocity - rebound * surface.normal;
  if (hasDied && !isWall) {
    support_ = index;
    ball_.isRising = false;
    if (!ball_.restTime)
      ball_.restTime =
          time_ + (court.restitution < 1
                       ? 2 * std::max(rebound, 0.0) / (court.g * surface.normal.y * (1 - court.restitution))
                       : 0);
    return;
  }
  if (!isWall) {
    ++ball_.bounces;
    ball_.isRising = true;
  }
  if (support_ && (!isWall || court.surface(*support_, time_).normalSpeed(ball_.velocity) != 0)) {
    support_.reset();
    ball_.restTime.reset();
  }
}

}  // namespace rebond
