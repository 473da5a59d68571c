#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeBounce();
std::unique_ptr<Lab> startBounce(const Scene& scene);

}  // namespace rebond
