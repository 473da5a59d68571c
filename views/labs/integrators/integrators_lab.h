#pragma once

#include "views/run/lab.h"

namespace rebond {

LabSpec describeIntegrators();
std::unique_ptr<Lab> startIntegrators(const Scene& scene);

}  // namespace rebond
