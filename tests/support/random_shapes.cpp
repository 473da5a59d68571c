#include "tests/support/random_shapes.h"

namespace rebond {

Polygon RandomShapes::convexPolygon(int vertices, double size) {
  const Vec2 radii{size * between(0.7, 1), size * between(0.7, 1)};
  Polygon polygon;
  for (int i = 0; i < vertices; ++i) {
    const Vec2 way = direction(2 * pi * (i + between(0, 0.7)) / vertices);
    polygon.vertices.push_back({radii.x * way.x, radii.y * way.y});
  }
  return polygon;
}

Polygon RandomShapes::star(int vertices, double size) {
  Polygon polygon;
  for (int i = 0; i < vertices; ++i) {
    const double radius = size * between(0.2, 1);
    polygon.vertices.push_back(radius * direction(2 * pi * (i + between(0, 0.7)) / vertices));
  }
  return polygon;
}

Body RandomShapes::body(double size) {
  const auto span = [&] { return size * between(0.1, 1); };
  Body body;
  switch (below(4)) {
    case 0: body.shape = Box{{2 * span(), 2 * span()}}; break;
    case 1: body.shape = convexPolygon(3 + below(7), size); break;
    case 2: body.shape = Circle{span()}; break;
    default: body.shape = Capsule{{-span(), 0}, {span(), 0}, span() / 2};
  }
  body.position = {between(-size, size), between(-size, size)};
  body.angle = below(4) == 0 ? below(4) * pi / 2 : between(-pi, pi);  // parallel sides must come up too
  return body;
}

}  // namespace rebond
