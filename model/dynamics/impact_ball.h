#pragma once

#include "model/dynamics/arc.h"
#include "model/dynamics/ball.h"

namespace rebond {

/// A ball that flies to the very instant of each impact.
class ImpactBall {
 public:
  /// How air enters a flight. With no air the two agree.
  enum class Air : std::uint8_t { Exact, FrozenForTheStep };

  /// The next change in the ball's motion, or else the end of the step.
  struct Event {
    enum class Kind : std::uint8_t { None, Impact, SlideEnds, LeavesSupport };
    double time = 0;
    Kind kind = Kind::None;
    std::size_t surface = 0;
  };
  struct Found {
    Vec2 position;
    Event event;
  };

  ImpactBall(Ball start, Air air) : ball_(std::move(start)), air_(air) {}
  const Ball& ball() const { return ball_; }

  /// From time t to t + h.
  template <class Trace = NoTrace>
  void step(const Court& court, double t, double h, Trace&& trace = {}) {
    begin(t);
    double left = h;
    while (left > 0 && canGoOn()) {
      Event next = firstEvent(court, left);
      trace(Found{ball_.position, next});
      fly(court, next.time);
      trace(BallMoved{ball_.position, next.time});
      left -= next.time;
      if (next.kind != Event::Kind::None) {
        trace.upcoming(responseTo(court, next));
        respond(court, next);
      }
    }
  }

 private:
  /// The motion until the next event.
  struct Flight {
    Vec2 velocity;
    Vec2 acceleration;
    double drag = 0;
    Arc along(Vec2 direction, double start, double drift = 0) const {
      return {start, dot(velocity, direction), dot(acceleration, direction), drag, drift};
    }
  };

  void begin(double t);
  bool canGoOn();
  Flight flight(const Court& court) const;
  Event firstEvent(const Court& court, double limit) const;
  void fly(const Court& court, double time);
  BallResponded responseTo(const Court& court, const Event& event) const;
  void respond(const Court& court, const Event& event);
  void hit(const Court& court, std::size_t index);

  Ball ball_;
  Air air_;
  double time_ = 0;
  Vec2 frozenVelocity_;
  std::optional<std::size_t> support_;  ///< The surface that it slides or rests on.
  double hardestImpact_ = 0;
  int allowance_ = 500'000;  ///< Events left, so that no scene can stall the program.
};

}  // namespace rebond
