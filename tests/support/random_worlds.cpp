#include "tests/support/random_worlds.h"

#include <array>

namespace rebond {
namespace {

Body springyBody(Shape shape, Vec2 position, std::string name = {}) {
  Body body = fixedBody(std::move(shape), position);
  body.name = std::move(name);
  body.isStatic = false;
  body.restitution = 1;
  return body;
}

}  // namespace

Body fixedBody(Shape shape, Vec2 position, double friction) {
  Body body;
  body.shape = std::move(shape);
  body.position = position;
  body.isStatic = true;
  body.friction = friction;
  return body;
}

Body RandomWorlds::freeBody(Vec2 position) {
  const double half = size_ / 2;
  const std::array<Shape, 5> shapes{
      Circle{half * between(0.5, 1)}, Box{{size_ * between(0.3, 1), size_ * between(0.3, 1)}},
      Capsule{{-half / 2, 0}, {half / 2, 0}, half * between(0.25, 0.5)},
      Polygon{{{-half, -half * between(0.3, 1)}, {half, -half / 2}, {half * between(-1, 1), half}}},
      Polygon{{{-half, -half}, {half, -half}, {half, 0}, {0, 0}, {0, half}, {-half, half}}}};
  Body made = springyBody(shapes.at(below(shapes.size())), position);
  made.angle = between(-pi, pi);
  return made;
}

Setup RandomWorlds::room(int bodies) {
  const double side = 8 * size_;
  const double wall = size_ * between(0.05, 1);
  Setup setup;
  for (const double way : {-1, 1}) {
    const double out = way * (side + wall) / 2;
    setup.bodies.push_back(fixedBody(Box{{side + 2 * wall, wall}}, {0, side / 2 + out}));
    setup.bodies.push_back(fixedBody(Box{{wall, side}}, {out, side / 2}));
  }
  const double speed = std::sqrt(9.81 * size_);
  for (int i = 0; i < bodies; ++i) {
    const int row = i / 3;
    Body& made = setup.bodies.emplace_back(freeBody(size_ * Vec2{2.0 * (i % 3 - 1), 6.5 - 1.6 * row}));
    made.velocity = {between(-speed, speed), between(-speed, speed)};
    made.spin = between(-speed, speed) / size_;
  }
  return setup;
}

Setup RandomWorlds::roughRoom(int bodies) {
  Setup setup = room(bodies);
  const double heaviest = std::pow(1000, between(0, 1));
  for (Body& made : setup.bodies) {
    made.restitution = made.isStatic ? 0 : std::clamp(between(-0.5, 1.5), 0.0, 1.0);
    made.friction = between(0, 1);
    made.mass = std::pow(heaviest, between(0, 1));
  }
  return setup;
}

Setup RandomWorlds::cradle() {
  const double rod = size_ * between(3, 8);
  const int balls = 2 + below(5);
  const int lifted = 1 + below(balls / 2);
  const double angle = between(0.2, 1.2);
  Setup setup;
  for (int i = 0; i < balls; ++i) {
    const Vec2 pivot{size_ * i, rod};
    const std::string name = std::to_string(i);
    setup.bodies.push_back(
        springyBody(Circle{size_ / 2}, pivot + rod * direction(-pi / 2 - (i < lifted ? angle : 0)), name));
    setup.joints.push_back({Joint::Kind::Distance, name, "", {}, pivot, rod});
  }
  return setup;
}

Setup RandomWorlds::linkage(int links) {
  const double reach = 3 * size_;
  Setup setup;
  Vec2 end{0, reach * links};
  Vec2 onLast = end;
  for (int i = 0; i < links; ++i) {
    const std::string name = std::to_string(i);
    const std::string last = i == 0 ? "" : std::to_string(i - 1);
    const double angle = between(-1, 1);
    const Vec2 next = end + reach * direction(angle);
    if (below(2) == 0) {
      setup.bodies.push_back(springyBody(Circle{size_ / 2}, next, name));
      setup.joints.push_back({Joint::Kind::Distance, name, last, {}, onLast, reach});
      onLast = {};
    } else {
      setup.bodies.push_back(springyBody(Box{{reach, size_ / 2}}, lerp(end, next, 0.5), name));
      setup.bodies.back().angle = angle;
      setup.joints.push_back({Joint::Kind::Pin, name, last, {-reach / 2, 0}, onLast});
      onLast = {reach / 2, 0};
    }
    setup.bodies.back().mass = between(1, 5);
    end = next;
  }
  return setup;
}

}  // namespace rebond
