#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeProcedural();
std::unique_ptr<Lab> startProcedural(const Scene& scene);

}  // namespace rebond
