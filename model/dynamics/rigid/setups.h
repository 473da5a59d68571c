#pragma once

#include "model/scene/scene.h"

// Classic trials of a solver, for the lab, the tests and the benchmark.

namespace rebond {

struct Setup {
  std::vector<Body> bodies;
  Joints joints = {};
};

Setup headOn();
Setup billiards();
Setup cradle();
/// A block at rest on a slope, which goes down to the right.
Setup incline(double angle, double friction);
Setup stack(int boxes);
Setup pyramid(int rows);
Setup chain(int jointConstraints);
/// Boxes and discs above a bin, which they fill to about 20 bodies deep at most.
Setup pile(int count);
/// A little of everything, to play with.
Setup playground();

}  // namespace rebond
