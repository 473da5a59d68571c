#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto tunnellingMeanings = std::to_array<Meaning>({
    {"discrete_hit", QT_TRANSLATE_NOOP("Meaning", "The discrete test hits")},
    {"substeps_hit", QT_TRANSLATE_NOOP("Meaning", "The sub-steps hit")},
    {"ray_hit", QT_TRANSLATE_NOOP("Meaning", "The ray hits")},
    {"swept_hit", QT_TRANSLATE_NOOP("Meaning", "The swept test hits")},
    {"move", QT_TRANSLATE_NOOP("Meaning", "Length of a step")},
    {"substep", QT_TRANSLATE_NOOP("Meaning", "Length of a sub-step")},
    {"thickness", QT_TRANSLATE_NOOP("Meaning", "Thickness of the wall")},
    {"size", QT_TRANSLATE_NOOP("Meaning", "Size of the body along its move")},
    {"safe_speed", QT_TRANSLATE_NOOP("Meaning", "Speed below which a head-on test cannot miss")},
    {"fraction", QT_TRANSLATE_NOOP("Meaning", "Share of the step before the impact")},
    {"ray_fraction", QT_TRANSLATE_NOOP("Meaning", "Share of the step before the ray hits")},
    {"impact_time", QT_TRANSLATE_NOOP("Meaning", "Time of impact")},
    {"normal_x", QT_TRANSLATE_NOOP("Meaning", "Normal, along x")},
    {"normal_y", QT_TRANSLATE_NOOP("Meaning", "Normal, along y")},
});

}  // namespace rebond
