#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeTunnelling();
std::unique_ptr<Lab> startTunnelling(const Scene& scene);

}  // namespace rebond
