#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describePlatformer();
std::unique_ptr<Lab> startPlatformer(const Scene& scene);

}  // namespace rebond
