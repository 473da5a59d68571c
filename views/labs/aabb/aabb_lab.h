#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeAabb();
std::unique_ptr<Lab> startAabb(const Scene& scene);

}  // namespace rebond
