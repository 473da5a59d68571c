#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeSandbox();
std::unique_ptr<Lab> startSandbox(const Scene& scene);

}  // namespace rebond
