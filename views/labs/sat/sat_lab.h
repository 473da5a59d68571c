#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeSat();
std::unique_ptr<Lab> startSat(const Scene& scene);

}  // namespace rebond
