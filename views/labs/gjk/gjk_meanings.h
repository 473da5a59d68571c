#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto gjkMeanings = std::to_array<Meaning>({
    {"corners", QT_TRANSLATE_NOOP("Meaning", "Corners of the Minkowski difference")},
    {"gjk_iterations", QT_TRANSLATE_NOOP("Meaning", "Iterations of GJK")},
    {"epa_iterations", QT_TRANSLATE_NOOP("Meaning", "Iterations of EPA")},
    {"support_x", QT_TRANSLATE_NOOP("Meaning", "Support point, along x")},
    {"support_y", QT_TRANSLATE_NOOP("Meaning", "Support point, along y")},
    {"support_reach", QT_TRANSLATE_NOOP("Meaning", "Reach of the support point")},
});

}  // namespace rebond
