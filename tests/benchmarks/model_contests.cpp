
#include <box2d/b2_collision.h>
#include <box2d/b2_polygon_shape.h>

#include "model/collision/sat.h"
#include "model/integrators/steppers.h"
#include "tests/benchmarks/contest.h"
#include "tests/benchmarks/flight.h"
#include "tests/support/random_shapes.h"

namespace rebond {
namespace {

constexpr int pairCount = 4'096;  // too many for the processor to learn their branches

/// Already placed in the world, with their normals worked out, for both sides.
std::vector<Convex> hexagons() {
  RandomShapes random(6);
  std::vector<Convex> shapes;
  for (int i = 0; i < 2 * pairCount; ++i) {
    const Polygon hexagon = random.convexPolygon(6, 1);
    shapes.push_back(
        hullOf(hexagon, {{random.between(-1.2, 1.2), random.between(-1.2, 1.2)}, random.between(-pi, pi)}));
  }
  return shapes;
}

void requireTwoThirds(benchmark::State& state, int overlaps) {
  if (!Interval{0.62, 0.72}.contains(static_cast<double>(overlaps) / pairCount))
    state.SkipWithError(("Not about two thirds of the pairs overlap: " + std::to_string(overlaps)).c_str());
}

void ourPairs(benchmark::State& state) {
  const std::vector<Convex> shapes = hexagons();
  int overlaps = 0;
  for ([[maybe_unused]] auto iteration : state) {
    overlaps = 0;
    for (std::size_t i = 0; i < shapes.size(); i += 2) {
      Contact contact = separatingAxisTest(shapes[i], shapes[i + 1]);
      benchmark::DoNotOptimize(contact);
      overlaps += contact.verdict == Verdict::Overlap ? 1 : 0;
    }
  }
  requireTwoThirds(state, overlaps);
}

void box2dPairs(benchmark::State& state) {
  std::vector<b2PolygonShape> shapes;
  for (const Convex& hexagon : hexagons()) {
    std::vector<b2Vec2> vertices;
    vertices.reserve(hexagon.vertices.size());
    for (const Vec2 vertex : hexagon.vertices)
      vertices.emplace_back(static_cast<float>(vertex.x), static_cast<float>(vertex.y));
    shapes.emplace_back().Set(vertices.data(), static_cast<int>(vertices.size()));
  }
  b2Transform identity;
  identity.SetIdentity();
  int overlaps = 0;
  for ([[maybe_unused]] auto iteration : state) {
    overlaps = 0;
    for (std::size_t i = 0; i < shapes.size(); i += 2) {
      b2Manifold manifold;
      b2CollidePolygons(&manifold, &shapes[i], identity, &shapes[i + 1], identity);
      benchmark::DoNotOptimize(manifold);
      overlaps += manifold.pointCount > 0 ? 1 : 0;
    }
  }
  requireTwoThirds(state, overlaps);
}

void ourSteps(benchmark::State& state) {
  flyWithDrag(state, [](const LinearDrag system, const State& start, double h) {
    State s = start;
    for (int i = 0; i < flightSteps; ++i)
      s = rungeKutta4(system, s, i * h, h);
    return s;
  });
}

}  // namespace

std::vector<Contest> modelContests() {
  return {{"sat-pair", 1, ourPairs, {{"box2d", box2dPairs}}, pairCount},
          {"rk4-step",
           1,
           ourSteps,
           {{"odeint_classic", odeintClassicSteps}, {"odeint_generic", odeintGenericSteps}},
           flightSteps}};
}

}  // namespace rebond
