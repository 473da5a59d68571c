#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto satMeanings = std::to_array<Meaning>({
    {"axes", QT_TRANSLATE_NOOP("Meaning", "Axes to test")},
    {"tested", QT_TRANSLATE_NOOP("Meaning", "Axes tested")},
    {"separating", QT_TRANSLATE_NOOP("Meaning", "Axes that show a gap")},
    {"shared", QT_TRANSLATE_NOOP("Meaning", "Shared part of the projections")},
    {"width_a", QT_TRANSLATE_NOOP("Meaning", "Width of A's projection")},
    {"width_b", QT_TRANSLATE_NOOP("Meaning", "Width of B's projection")},
    {"centres", QT_TRANSLATE_NOOP("Meaning", "Distance between the projections' middles")},
    {"angle_b", QT_TRANSLATE_NOOP("Meaning", "Angle of B")},
    {"pieces_a", QT_TRANSLATE_NOOP("Meaning", "Convex pieces of A")},
    {"pieces_b", QT_TRANSLATE_NOOP("Meaning", "Convex pieces of B")},
    {"region", QT_TRANSLATE_NOOP("Meaning", "Where the circle's centre lies")},
    {"axis_x", QT_TRANSLATE_NOOP("Meaning", "Free axis, along x")},
    {"axis_y", QT_TRANSLATE_NOOP("Meaning", "Free axis, along y")},
    {"a_min", QT_TRANSLATE_NOOP("Meaning", "Start of A's projection")},
    {"a_max", QT_TRANSLATE_NOOP("Meaning", "End of A's projection")},
    {"b_min", QT_TRANSLATE_NOOP("Meaning", "Start of B's projection")},
    {"b_max", QT_TRANSLATE_NOOP("Meaning", "End of B's projection")},
    {"dot", QT_TRANSLATE_NOOP("Meaning", "Dot product of the vector and the axis")},
});

}  // namespace rebond
