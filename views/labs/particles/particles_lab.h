#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeParticles();
std::unique_ptr<Lab> startParticles(const Scene& scene);

}  // namespace rebond
