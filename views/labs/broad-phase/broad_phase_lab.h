#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeBroadPhase();
std::unique_ptr<Lab> startBroadPhase(const Scene& scene);

}  // namespace rebond
