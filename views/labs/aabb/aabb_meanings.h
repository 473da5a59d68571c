#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto aabbMeanings = std::to_array<Meaning>({
    {"shape_contact", QT_TRANSLATE_NOOP("Meaning", "How the shapes inside meet")},
    {"first_false", QT_TRANSLATE_NOOP("Meaning", "First inequality that is false")},
    {"penetration_x", QT_TRANSLATE_NOOP("Meaning", "Penetration along x")},
    {"penetration_y", QT_TRANSLATE_NOOP("Meaning", "Penetration along y")},
    {"a_*", QT_TRANSLATE_NOOP("Meaning", "Box A")},
    {"b_*", QT_TRANSLATE_NOOP("Meaning", "Box B")},
    {"*_x", QT_TRANSLATE_NOOP("Meaning", "Position along x")},
    {"*_y", QT_TRANSLATE_NOOP("Meaning", "Position along y")},
    {"*_width", QT_TRANSLATE_NOOP("Meaning", "Width")},
    {"*_height", QT_TRANSLATE_NOOP("Meaning", "Height")},
});

}  // namespace rebond
