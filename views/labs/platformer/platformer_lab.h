#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describePlatformer();
std::unique_ptr<Lab> startPlatformer(const Scene& scene);

}  // namespace rebond
