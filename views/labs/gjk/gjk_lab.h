#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeGjk();
std::unique_ptr<Lab> startGjk(const Scene& scene);

}  // namespace rebond
