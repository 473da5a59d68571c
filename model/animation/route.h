#pragma once

#include <span>
#include <vector>

#include "model/animation/pose.h"

namespace rebond {

/// Anticlockwise from the right of the centre, facing the way it goes.
template <class Trace = NoTrace>
Pose onCircle(Vec2 centre, double r, double speed, double t, Trace&& trace = {}) {
  double distance = speed * t;
  trace(NumberFound{distance});
  double angle = distance / r;
  trace(NumberFound{angle});
  Vec2 p = centre + r * direction(angle);
  trace(PointFound{p});
  return {p, angle + pi / 2};
}

/// A closed line to travel along.
struct Route {
  /// The last point is the first again.
  explicit Route(std::vector<Vec2> closed);

  double lap() const { return reached.back(); }
  double sideCount() const { return static_cast<double>(points.size() - 1); }
  /// The side on which a distance from the start lies.
  std::size_t sideAt(double distance) const;
  double sideLength(std::size_t side) const { return reached[side + 1] - reached[side]; }
  Pose along(std::size_t side, double fraction) const {
    return {lerp(points[side], points[side + 1], fraction), angleOf(points[side + 1] - points[side])};
  }

  std::vector<Vec2> points;
  std::vector<double> reached;  ///< The distance from the start to each point.
};

/// A closed Catmull-Rom curve through the corners, with the same number of sides between each two.
std::vector<Vec2> smoothLoop(std::span<const Vec2> corners);

template <class Trace = NoTrace>
Pose atEvenSpeed(const Route& route, double speed, double t, Trace&& trace = {}) {
  double s = std::fmod(speed * t, route.lap());
  trace(NumberFound{s});
  std::size_t i = route.sideAt(s);
  double ahead = s - route.reached[i];
  double u = ahead / route.sideLength(i);
  trace(NumberFound{u});
  trace.upcoming(PointFound{route.along(i, u).position});
  return route.along(i, u);
}

/// The usual first attempt: the same time on every side, long or short. A lap takes as long as at even speed.
template <class Trace = NoTrace>
Pose atEvenTimes(const Route& route, double speed, double t, Trace&& trace = {}) {
  double sides = route.sideCount();
  double lapTime = route.lap() / speed;
  double s = sides * std::fmod(t / lapTime, 1);
  trace(NumberFound{s});
  auto i = static_cast<std::size_t>(s);
  double u = s - std::floor(s);
  trace(NumberFound{u});
  trace.upcoming(PointFound{route.along(i, u).position});
  return route.along(i, u);
}

}  // namespace rebond
