#pragma once

#include "views/run/lab.h"

namespace rebond {

/// Every lab's declaration, in the current language.
std::span<const LabSpec> labSpecs();
const LabSpec& specOf(const Scene& scene);
std::unique_ptr<Lab> startLab(const Scene& scene);

}  // namespace rebond
