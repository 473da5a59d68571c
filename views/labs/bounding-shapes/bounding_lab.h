#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeBoundingShapes();
std::unique_ptr<Lab> startBoundingShapes(const Scene& scene);

}  // namespace rebond
