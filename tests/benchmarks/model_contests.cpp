#include <array>

#include <boost/numeric/odeint/stepper/runge_kutta4.hpp>
#include <box2d/b2_collision.h>
#include <box2d/b2_polygon_shape.h>

#include "model/collision/sat.h"
#include "model/integrators/steppers.h"
#include "model/integrators/systems.h"
#include "tests/benchmarks/contest.h"
#include "tests/support/random_shapes.h"

namespace rebond {
namespace {

constexpr int pairCount = 4'096;  // too many for the processor to learn their branches
constexpr int stepCount = 1'000;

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

/// Both sides call the same system, whose numbers the compiler cannot see, on the same six unknowns.
template <class Step>
void flyWithDrag(benchmark::State& state, const Step& step) {
  LinearDrag system{2, 9.81, 0.5};
  double h = 1e-3;
  const State start{{1, 2, 3}, {4, 5, 6}};
  State end;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(&system);
    benchmark::DoNotOptimize(&h);
    end = step(system, start, h);
    benchmark::DoNotOptimize(end);
  }
  if (length(end.position - system.exact(start, stepCount * h).position) > 1e-9)
    state.SkipWithError("The flight is wrong");
}

void ourSteps(benchmark::State& state) {
  flyWithDrag(state, [](const LinearDrag system, State s, double h) {
    for (int i = 0; i < stepCount; ++i)
      s = rungeKutta4(system, s, i * h, h);
    return s;
  });
}

void odeintSteps(benchmark::State& state) {
  using Unknowns = std::array<double, 6>;
  flyWithDrag(state, [](const LinearDrag system, const State& s, double h) {
    const auto derivative = [&](const Unknowns& y, Unknowns& slope, double t) {
      const Vec3 a = system(t, {y[0], y[1], y[2]}, {y[3], y[4], y[5]});
      slope = {y[3], y[4], y[5], a.x, a.y, a.z};
    };
    boost::numeric::odeint::runge_kutta4<Unknowns> stepper;
    Unknowns y{s.position.x, s.position.y, s.position.z, s.velocity.x, s.velocity.y, s.velocity.z};
    for (int i = 0; i < stepCount; ++i)
      stepper.do_step(derivative, y, i * h, h);
    return State{{y[0], y[1], y[2]}, {y[3], y[4], y[5]}};
  });
}

}  // namespace

std::vector<Contest> modelContests() {
  return {{"sat-pair", 1, ourPairs, box2dPairs, "Box2D", pairCount},
          {"rk4-step", 1, ourSteps, odeintSteps, "Boost.odeint", stepCount}};
}

}  // namespace rebond
