#include <array>

#include <boost/numeric/odeint/stepper/runge_kutta4.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta4_classic.hpp>

#include "tests/benchmarks/flight.h"

namespace rebond {
namespace {

using Unknowns = std::array<double, 6>;

template <class Stepper>
void odeintSteps(benchmark::State& state) {
  flyWithDrag(state, [](const LinearDrag system, const State& s, double h) {
    const auto derivative = [&](const Unknowns& y, Unknowns& slope, double t) {
      const Vec3 a = system(t, {y[0], y[1], y[2]}, {y[3], y[4], y[5]});
      slope = {y[3], y[4], y[5], a.x, a.y, a.z};
    };
    Stepper stepper;
    Unknowns y{s.position.x, s.position.y, s.position.z, s.velocity.x, s.velocity.y, s.velocity.z};
    for (int i = 0; i < flightSteps; ++i)
      stepper.do_step(derivative, y, i * h, h);
    return State{{y[0], y[1], y[2]}, {y[3], y[4], y[5]}};
  });
}

}  // namespace

void odeintClassicSteps(benchmark::State& state) {
  odeintSteps<boost::numeric::odeint::runge_kutta4_classic<Unknowns>>(state);
}

void odeintGenericSteps(benchmark::State& state) {
  odeintSteps<boost::numeric::odeint::runge_kutta4<Unknowns>>(state);
}

}  // namespace rebond
