#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeCircles();
std::unique_ptr<Lab> startCircles(const Scene& scene);

}  // namespace rebond
