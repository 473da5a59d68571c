#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeFrameRate();
std::unique_ptr<Lab> startFrameRate(const Scene& scene);

}  // namespace rebond
