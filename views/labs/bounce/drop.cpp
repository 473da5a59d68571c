#include "views/labs/bounce/drop.h"

#include "lessons/format/numbers.h"
#include "views/frame/time_chart.h"

namespace rebond {

QString idOf(BallMethod method) {
  return std::array{"exact", "naive", "time-of-impact"}.at(static_cast<std::size_t>(method));
}

Phrase nameOf(BallMethod method) {
  if (method == BallMethod::Exact)
    return {BounceText::tr("Exact"), Role::Exact};
  return method == BallMethod::Naive ? Phrase{BounceText::tr("Naive"), Role::Euler}
                                     : Phrase{BounceText::tr("Time of impact"), Role::Verlet};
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
  Court court{scene.number("g"),
              scene.number("air"),
              scene.number("restitution"),
              scene.number("friction"),
              scene.number("rest_speed"),
              scene.choiceAmong<Response>("response", responses),
              {{Surface::Kind::Ground, {0, 1}}}};
  const double radius = scene.number("radius");
  if (scene.isOn("walls")) {
    court.fixed.push_back({Surface::Kind::Wall, {1, 0}, radius});
    court.fixed.push_back({Surface::Kind::Wall, {-1, 0}, radius - scene.number("width")});
  }
  if (scene.number("slope") > 0) {
    // The ball's centre stays a radius from the slope, and its position is a radius under its centre.
    const Vec2 normal = perpendicular(direction(scene.number("slope")));
    court.fixed.push_back(
        {Surface::Kind::Slope, normal, normal.x * scene.number("slope_x") + radius * (1 - normal.y)});
  }
  if (scene.isOn("paddle")) {
    const double middle = scene.number("paddle_x");
    court.paddle =
        Paddle{widened(Interval{middle, middle}, scene.number("paddle_width") / 2), scene.number("paddle_y"),
               scene.number("paddle_stroke"), scene.number("paddle_speed")};
  }
  return court;
}

Ball startOf(const Scene& scene) {
  return {{scene.number("x0"), scene.number("height")}, {scene.number("vx0"), scene.number("vy0")}};
}

Drop::Drop(Scene given)
    : scene(std::move(given)),
      court(courtOf(scene)),
      start(startOf(scene)),
      h(scene.number("h")),
      ticks(std::llround(scene.number("duration") / h)) {
  for (const BallMethod method : {BallMethod::Naive, BallMethod::TimeOfImpact}) {
    if (!scene.lists("methods", idOf(method).toStdString()))
      continue;
    if (shown.size() == 1 || scene.choice("follow") == idOf(method).toStdString())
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

double Drop::read(const Ball& ball, BallReading reading) const {
  const std::array values{ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                          squaredLength(ball.velocity) / 2 + court.g * ball.position.y};
  return values.at(static_cast<std::size_t>(reading));
}

QString Drop::distanceText(double metres, const char* perTime) const {
  const double value = std::abs(metres) < 1e-9 ? 0 : metres;
  return usesPixels()
             ? withUnit(significant(value * scene.number("pixels_per_metre")), QString("px") + perTime)
             : withUnit(significant(value), QString("m") + perTime);
}

Vec2 Drop::pixelOf(Vec2 position) const {
  return scene.number("pixels_per_metre") *
         Vec2{position.x, scene.number("screen_height") - position.y - scene.number("radius")};
}

}  // namespace rebond
