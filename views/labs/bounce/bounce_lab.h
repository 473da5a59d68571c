#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeBounce();
std::unique_ptr<Lab> startBounce(const Scene& scene);

}  // namespace rebond
