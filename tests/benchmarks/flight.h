#pragma once

#include <benchmark/benchmark.h>

#include "model/integrators/systems.h"

namespace rebond {

constexpr int flightSteps = 1'000;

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
  if (length(end.position - system.exact(start, flightSteps * h).position) > 1e-9)
    state.SkipWithError("The flight is wrong");
}

// Odeint's two RK4 steppers, compiled at -O3: at -O2 they are not inlined.
void odeintClassicSteps(benchmark::State& state);
void odeintGenericSteps(benchmark::State& state);

}  // namespace rebond
