#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto boundingShapesMeanings = std::to_array<Meaning>({
    {"shapes_meet", QT_TRANSLATE_NOOP("Meaning", "The shapes meet")},
    {"sprites_meet", QT_TRANSLATE_NOOP("Meaning", "The sprites meet")},
    {"false_positive", QT_TRANSLATE_NOOP("Meaning", "The shapes meet, and the sprites do not")},
    {"forgiven", QT_TRANSLATE_NOOP("Meaning", "The sprites meet, and the shapes do not")},
    {"waste", QT_TRANSLATE_NOOP("Meaning", "Empty share of the shape")},
    {"cost", QT_TRANSLATE_NOOP("Meaning", "Operations of one test")},
    {"hull_corners", QT_TRANSLATE_NOOP("Meaning", "Corners of the convex hull")},
    {"walked", QT_TRANSLATE_NOOP("Meaning", "How far A has walked")},
    {"box_*", QT_TRANSLATE_NOOP("Meaning", "Aligned box")},
    {"oriented_box_*", QT_TRANSLATE_NOOP("Meaning", "Oriented box")},
    {"circle_*", QT_TRANSLATE_NOOP("Meaning", "Circle")},
    {"capsule_*", QT_TRANSLATE_NOOP("Meaning", "Capsule")},
    {"hull_*", QT_TRANSLATE_NOOP("Meaning", "Convex hull")},
    {"*_waste", QT_TRANSLATE_NOOP("Meaning", "Empty share of the shape")},
    {"*_cost", QT_TRANSLATE_NOOP("Meaning", "Operations of one test")},
});

}  // namespace rebond
