#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto circlesMeanings = std::to_array<Meaning>({
    {"squared_distance", QT_TRANSLATE_NOOP("Meaning", "Square of the distance")},
    {"radius_a", QT_TRANSLATE_NOOP("Meaning", "Radius of A")},
    {"radius_b", QT_TRANSLATE_NOOP("Meaning", "Radius of B")},
    {"squared_sum", QT_TRANSLATE_NOOP("Meaning", "Square of the sum of the radii")},
    {"sum_of_squares", QT_TRANSLATE_NOOP("Meaning", "Sum of the squares of the radii")},
    {"wrong_hit", QT_TRANSLATE_NOOP("Meaning", "What the wrong test answers")},
    {"nearest_x", QT_TRANSLATE_NOOP("Meaning", "Nearest point, along x")},
    {"nearest_y", QT_TRANSLATE_NOOP("Meaning", "Nearest point, along y")},
});

}  // namespace rebond
