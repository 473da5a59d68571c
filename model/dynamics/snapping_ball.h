#pragma once

#include "model/dynamics/ball.h"

namespace rebond {

/// The ball of most tutorials: it moves a whole step, and only then looks at what it has gone into.
class SnappingBall {
 public:
  explicit SnappingBall(Ball start) : ball_(std::move(start)) {}
  const Ball& ball() const { return ball_; }

  /// From time t to t + h.
  template <class Trace = NoTrace>
  void step(const Court& court, double t, double h, Trace&& trace = {}) {
    Vec2& x = ball_.position;
    Vec2& v = ball_.velocity;
    Vec2 old = x;
    v = v + h * court.acceleration(v);
    trace(BallAccelerated{x, v});
    x = x + h * v;
    trace(BallMoved{x, h});
    auto hits = entered(court, t, h, old, x);
    for (const Surface& s : hits) {
      double depth = -s.clearance(x);
      trace(BallSank{x, depth});
      if (separates(court) && depth > 0) {
        x = x + depth * s.normal;
        trace(BallSeparated{x, depth});
      }
      trace.upcoming(BallResponded{x, s, v, reply(court, v, s)});
      v = respond(court, v, s, t + h);
    }
    watchForPeak();
  }

 private:
  static bool separates(const Court& court) { return court.response != Response::NoSeparation; }
  void watchForPeak();
  static std::vector<Surface> entered(const Court& court, double t, double h, Vec2 from, Vec2 to);
  /// Without separation it is the tutorials' bug too: it turns the ball round even if it is already leaving.
  static Vec2 reply(const Court& court, Vec2 velocity, const Surface& surface);
  Vec2 respond(const Court& court, Vec2 velocity, const Surface& surface, double time);

  Ball ball_;
  double highest_ = 0;  ///< Sampled since the last bounce.
};

}  // namespace rebond
