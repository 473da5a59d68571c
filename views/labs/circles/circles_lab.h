#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeCircles();
std::unique_ptr<Lab> startCircles(const Scene& scene);

}  // namespace rebond
