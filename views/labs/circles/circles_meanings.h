#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto circlesMeanings = std::to_array<Meaning>({
    {"contact", QT_TRANSLATE_NOOP("Meaning", "How they meet")},
    {"apart", QT_TRANSLATE_NOOP("Meaning", "They are apart")},
    {"touching", QT_TRANSLATE_NOOP("Meaning", "They just touch")},
    {"overlapping", QT_TRANSLATE_NOOP("Meaning", "They overlap")},
    {"depth", QT_TRANSLATE_NOOP("Meaning", "Depth of the overlap")},
    {"normal_x", QT_TRANSLATE_NOOP("Meaning", "Direction of the push, along x")},
    {"normal_y", QT_TRANSLATE_NOOP("Meaning", "Direction of the push, along y")},
    {"dx", QT_TRANSLATE_NOOP("Meaning", "From centre to centre, along x")},
    {"dy", QT_TRANSLATE_NOOP("Meaning", "From centre to centre, along y")},
    {"gap", QT_TRANSLATE_NOOP("Meaning", "Gap between them")},
    {"box_contact", QT_TRANSLATE_NOOP("Meaning", "How their boxes meet")},
    {"distance", QT_TRANSLATE_NOOP("Meaning", "Distance")},
    {"squared_distance", QT_TRANSLATE_NOOP("Meaning", "Square of the distance")},
    {"radius_a", QT_TRANSLATE_NOOP("Meaning", "Radius of A")},
    {"radius_b", QT_TRANSLATE_NOOP("Meaning", "Radius of B")},
    {"radii", QT_TRANSLATE_NOOP("Meaning", "Sum of the radii")},
    {"squared_sum", QT_TRANSLATE_NOOP("Meaning", "Square of the sum of the radii")},
    {"sum_of_squares", QT_TRANSLATE_NOOP("Meaning", "Sum of the squares of the radii")},
    {"wrong_hit", QT_TRANSLATE_NOOP("Meaning", "What the wrong test answers")},
    {"nearest_x", QT_TRANSLATE_NOOP("Meaning", "Nearest point, along x")},
    {"nearest_y", QT_TRANSLATE_NOOP("Meaning", "Nearest point, along y")},
});

}  // namespace rebond
