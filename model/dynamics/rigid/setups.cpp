#include "model/dynamics/rigid/setups.h"

#include "model/core/random.h"

namespace rebond {
namespace {

Body loose(std::string name, Shape shape, Vec2 position, double restitution = 0, double friction = 0.5) {
  Body body;
  body.name = std::move(name);
  body.shape = std::move(shape);
  body.position = position;
  body.restitution = restitution;
  body.friction = friction;
  return body;
}

Body wall(const Bounds& bounds, double restitution = 0, double friction = 0.5) {
  Body body = loose("", Box{bounds.size()}, bounds.centre(), restitution, friction);
  body.isStatic = true;
  return body;
}

Body floorOfWidth(double width) {
  return wall({{-width / 2, width / 2}, {-0.5, 0}});
}

std::string numbered(int index) {
  return std::to_string(index + 1);
}

void addPyramid(Setup& setup, int rows, double side, double x) {
  for (int row = 0; row < rows; ++row) {
    for (int i = 0; i < rows - row; ++i)
      setup.bodies.push_back(loose("", Box{{side, side}},
                                   {x + 1.125 * side * (i - (rows - row - 1) / 2.0), side * (row + 0.5)}));
  }
}

}  // namespace

Setup headOn() {
  Setup setup{{loose("A", Circle{0.5}, {-2.5, 0}, 1), loose("B", Circle{0.7}, {0.7, 0}, 1)}};
  setup.bodies[0].mass = 1;
  setup.bodies[0].velocity = {2, 0};
  setup.bodies[1].mass = 3;
  return setup;
}

Setup billiards() {
  constexpr double radius = 0.15;
  Setup setup{{loose("A", Circle{radius}, {-1.8, 0.04}, 0.95, 0)}};
  setup.bodies[0].velocity = {4, 0};
  for (int row = 0; row < 4; ++row) {
    for (int i = 0; i <= row; ++i)
      setup.bodies.push_back(loose("", Circle{radius}, {1 + 0.26 * row, 0.3 * i - 0.15 * row}, 0.95, 0));
  }
  for (Body& ball : setup.bodies)
    ball.mass = 0.17;
  for (const Bounds& cushion : {Bounds{{-3.3, 3.3}, {-1.8, -1.5}}, Bounds{{-3.3, 3.3}, {1.5, 1.8}},
                                Bounds{{-3.3, -3}, {-1.5, 1.5}}, Bounds{{3, 3.3}, {-1.5, 1.5}}})
    setup.bodies.push_back(wall(cushion, 0, 0));
  return setup;
}

Setup cradle() {
  constexpr double radius = 0.4;
  constexpr double rod = 3;
  Setup setup;
  for (int i = 0; i < 5; ++i) {
    const Vec2 pivot{0.799 * (i - 2), rod};  // a hair under two radii, so that the balls rest in contact
    const std::string name(1, static_cast<char>('A' + i));
    setup.bodies.push_back(
        loose(name, Circle{radius}, pivot + rod * direction(toRadians(i == 0 ? -115 : -90)), 1, 0));
    setup.bodies.back().mass = 1;
    setup.joints.push_back({Joint::Kind::Distance, name, "", {}, pivot, rod});
  }
  setup.bodies.push_back(wall({{-3.4, 3.4}, {rod, rod + 0.2}}));
  return setup;
}

Setup incline(double angle, double friction) {
  const Transform slope({}, -angle);
  Setup setup{{loose("A", Box{{1.2, 0.5}}, slope.toWorld({-3.5, 0.5}), 0, friction),
               loose("", Box{{9, 0.5}}, {}, 0, friction)}};
  setup.bodies[0].mass = 1;
  setup.bodies[1].isStatic = true;
  for (Body& body : setup.bodies)
    body.angle = -angle;
  return setup;
}

Setup stack(int boxes) {
  Setup setup{{floorOfWidth(12)}};
  for (int i = 0; i < boxes; ++i)
    setup.bodies.push_back(loose("", Box{{1, 0.6}}, {i % 2 == 0 ? 0 : 0.04, 0.6 * (i + 0.5)}));
  return setup;
}

Setup pyramid(int rows) {
  Setup setup{{floorOfWidth(0.6 * rows + 4)}};
  addPyramid(setup, rows, 0.5, 0);
  return setup;
}

Setup chain(int jointConstraints) {
  constexpr double half = 0.25;
  const double reach = 2 * half * jointConstraints;
  Setup setup{{floorOfWidth(2 * reach + 2)}};
  for (int i = 0; i < jointConstraints; ++i) {
    setup.bodies.push_back(
        loose(numbered(i), Capsule{{-half, 0}, {half, 0}, 0.09}, {half * (2 * i + 1), reach + 0.6}));
    setup.joints.push_back({Joint::Kind::Pin,
                            numbered(i),
                            i == 0 ? "" : numbered(i - 1),
                            {-half, 0},
                            i == 0 ? Vec2{0, reach + 0.6} : Vec2{half, 0}});
  }
  return setup;
}

Setup pile(int count) {
  constexpr double pitch = 0.6;
  const int columns = std::max(14, count / 25);
  const int rows = (count + columns - 1) / columns;
  const double half = pitch * (columns + 1) / 2;
  const Interval height{0, pitch * (rows + 1)};
  Setup setup{
      {floorOfWidth(2 * half + 1), wall({{-half - 0.5, -half}, height}), wall({{half, half + 0.5}, height})}};
  Random random(1);
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const double size = random.between(0.4, 0.5);
    const Vec2 place{pitch * (i % columns + 0.75 + 0.5 * (row % 2)) - half + random.between(-0.04, 0.04),
                     pitch * (row + 0.7)};
    setup.bodies.push_back(
        loose("", random.between(0, 1) < 0.5 ? Shape(Box{{size, size}}) : Circle{size / 2}, place));
  }
  return setup;
}

Setup playground() {
  Setup setup{{loose("A", Circle{0.5}, {-4.5, 5}, 0.2), loose("B", Circle{0.35}, {-5.2, 2.5}, 0.6),
               loose("C", Polygon{{{-0.5, -0.3}, {0.5, -0.3}, {0.3, 0.3}, {-0.1, 0.5}}}, {4.6, 3}),
               floorOfWidth(12.8), wall({{-6.4, -6}, {0, 6}}), wall({{6, 6.4}, {0, 6}})}};
  setup.bodies[0].mass = 6;
  setup.bodies[2].angle = toRadians(30);

  setup.joints.push_back({Joint::Kind::Distance, "A", "", {}, {0, 5.5}, length({4.5, 0.5})});
  addPyramid(setup, 4, 0.7, 1.6);
  return setup;
}

}  // namespace rebond
