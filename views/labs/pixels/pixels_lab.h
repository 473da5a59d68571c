#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describePixels();
std::unique_ptr<Lab> startPixels(const Scene& scene);

}  // namespace rebond
