#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeSat();
std::unique_ptr<Lab> startSat(const Scene& scene);

}  // namespace rebond
