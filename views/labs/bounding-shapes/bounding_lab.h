#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeBoundingShapes();
std::unique_ptr<Lab> startBoundingShapes(const Scene& scene);

}  // namespace rebond
