#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeAabb();
std::unique_ptr<Lab> startAabb(const Scene& scene);

}  // namespace rebond
