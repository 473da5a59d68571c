#include "views/labs/bounce/bounce_setup.h"

#include "lessons/text/numbers.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {

QString idOf(BallMethod method) {
  return std::array{"exact", "naive", "time-of-impact"}.at(static_cast<std::size_t>(method));
}

SeriesName nameOf(BallMethod method) {
  if (method == BallMethod::Exact)
    return exactSeries(BounceText::tr("Exact"));
  if (method == BallMethod::Naive)
    return {idOf(method), BounceText::tr("Naive"), Look::Vermilion};
  return {idOf(method), BounceText::tr("Time of impact"), Look::Green};
}

QString titleOf(BallReading reading) {
  switch (reading) {
    case BallReading::X: return "x (m)";
    case BallReading::Height: return BounceText::tr("Height (m)");
    case BallReading::VelocityX:
      return BounceText::tr("Velocity %1 (m/s)").arg(QString("v") + subscriptMark + 'x');
    case BallReading::Velocity:
      return BounceText::tr("Velocity %1 (m/s)").arg(QString("v") + subscriptMark + 'y');
    case BallReading::Energy: break;
  }
  return BounceText::tr("Energy (J/kg)");
}

Court courtOf(const Scene& scene) {
  const Choices responses{"bounce", "stop", "no-separation"};
  Court court{scene.get(BounceKey::g),           scene.get(BounceKey::air),
              scene.get(BounceKey::restitution), scene.get(BounceKey::friction),
              scene.get(BounceKey::restSpeed),   scene.choiceAmong<Response>(BounceKey::response, responses),
              {{Surface::Kind::Ground, {0, 1}}}};
  const double radius = scene.get(BounceKey::radius);
  if (scene.get(BounceKey::walls)) {
    court.fixed.push_back({Surface::Kind::Wall, {1, 0}, radius});
    court.fixed.push_back({Surface::Kind::Wall, {-1, 0}, radius - scene.get(BounceKey::width)});
  }
  if (scene.get(BounceKey::slope) > 0) {
    // The ball's centre stays a radius from the slope, and its position is a radius under its centre.
    const Vec2 normal = perpendicular(direction(scene.get(BounceKey::slope)));
    court.fixed.push_back(
        {Surface::Kind::Slope, normal, normal.x * scene.get(BounceKey::slopeX) + radius * (1 - normal.y)});
  }
  if (scene.get(BounceKey::paddle)) {
    const double middle = scene.get(BounceKey::paddleX);
    court.paddle = Paddle{widened(Interval{middle, middle}, scene.get(BounceKey::paddleWidth) / 2),
                          scene.get(BounceKey::paddleY), scene.get(BounceKey::paddleStroke),
                          scene.get(BounceKey::paddleSpeed)};
  }
  return court;
}

Ball startOf(const Scene& scene) {
  return {{scene.get(BounceKey::x0), scene.get(BounceKey::height)},
          {scene.get(BounceKey::vx0), scene.get(BounceKey::vy0)}};
}

BounceSetup::BounceSetup(Scene given)
    : scene(std::move(given)),
      court(courtOf(scene)),
      start(startOf(scene)),
      h(scene.get(BounceKey::h)),
      ticks(std::llround(scene.get(BounceKey::duration) / h)) {
  for (const BallMethod method : {BallMethod::Naive, BallMethod::TimeOfImpact}) {
    if (!scene.lists(BounceKey::methods, idOf(method).toStdString()))
      continue;
    if (shown.size() == 1 || scene.get(BounceKey::follow) == idOf(method).toStdString())
      followed = method;
    shown.push_back(method);
  }

  constexpr int samples = 6'000;
  std::array<std::vector<Vec2>, ballReadings.size()> points;
  ImpactBall exact(start, ImpactBall::Air::Exact);
  for (int i = 0; i <= samples; ++i) {
    const double t = duration() * i / samples;
    for (const BallReading reading : ballReadings)
      points.at(static_cast<std::size_t>(reading)).push_back({t, read(exact.ball(), reading)});
    exact.step(court, t, duration() / samples);
  }
  for (std::size_t i = 0; i < points.size(); ++i)
    exactCurves.at(i) = curveOf(std::move(points.at(i)));
}

double BounceSetup::read(const Ball& ball, BallReading reading) const {
  const std::array values{ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                          squaredLength(ball.velocity) / 2 + court.g * ball.position.y};
  return values.at(static_cast<std::size_t>(reading));
}

QString BounceSetup::distanceText(double metres, const char* perTime) const {
  const double value = std::abs(metres) < 1e-9 ? 0 : metres;
  return usesPixels()
             ? withUnit(significant(value * scene.get(BounceKey::pixelsPerMetre)), QString("px") + perTime)
             : withUnit(significant(value), QString("m") + perTime);
}

Vec2 BounceSetup::pixelOf(Vec2 position) const {
  return scene.get(BounceKey::pixelsPerMetre) *
         Vec2{position.x, scene.get(BounceKey::screenHeight) - position.y - scene.get(BounceKey::radius)};
}

}  // namespace rebond
