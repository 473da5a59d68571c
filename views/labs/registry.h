#pragma once

#include "views/run/lab.h"
#include "views/run/timeline.h"

namespace rebond {

/// Every lab's declaration, in the current language.
std::span<const LabSpec> labSpecs();
const LabSpec& specOf(const Scene& scene);
std::unique_ptr<Lab> startLab(const Scene& scene);

/// The timeline of a scene, run to its end, or further if the run is open-ended and the moment lies there.
Timeline playThrough(const Scene& scene, Moment reaching = {}, const Progress& progress = ignoreProgress);

}  // namespace rebond
