#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeFrameRate();
std::unique_ptr<Lab> startFrameRate(const Scene& scene);

}  // namespace rebond
