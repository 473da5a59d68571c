#pragma once

#include "views/frame/lab.h"

namespace rebond {

LabSpec describeProcedural();
std::unique_ptr<Lab> startProcedural(const Scene& scene);

}  // namespace rebond
