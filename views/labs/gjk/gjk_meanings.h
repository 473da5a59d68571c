#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto gjkMeanings = std::to_array<Meaning>({
    {"contact", QT_TRANSLATE_NOOP("Meaning", "How they meet")},
    {"apart", QT_TRANSLATE_NOOP("Meaning", "They are apart")},
    {"touching", QT_TRANSLATE_NOOP("Meaning", "They just touch")},
    {"overlapping", QT_TRANSLATE_NOOP("Meaning", "They overlap")},
    {"depth", QT_TRANSLATE_NOOP("Meaning", "Depth of the overlap")},
    {"normal_x", QT_TRANSLATE_NOOP("Meaning", "Direction of the push, along x")},
    {"normal_y", QT_TRANSLATE_NOOP("Meaning", "Direction of the push, along y")},
    {"hull_contact", QT_TRANSLATE_NOOP("Meaning", "How their convex hulls meet")},
    {"distance", QT_TRANSLATE_NOOP("Meaning", "Distance")},
    {"radii", QT_TRANSLATE_NOOP("Meaning", "Sum of the radii")},
    {"corners", QT_TRANSLATE_NOOP("Meaning", "Corners of the Minkowski difference")},
    {"gjk_iterations", QT_TRANSLATE_NOOP("Meaning", "Iterations of GJK")},
    {"epa_iterations", QT_TRANSLATE_NOOP("Meaning", "Iterations of EPA")},
    {"support_x", QT_TRANSLATE_NOOP("Meaning", "Support point, along x")},
    {"support_y", QT_TRANSLATE_NOOP("Meaning", "Support point, along y")},
    {"support_reach", QT_TRANSLATE_NOOP("Meaning", "Reach of the support point")},
});

}  // namespace rebond
