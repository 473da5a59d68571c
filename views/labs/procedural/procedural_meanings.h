#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto proceduralMeanings = std::to_array<Meaning>({
    {"angle", QT_TRANSLATE_NOOP("Meaning", "Angle")},
    {"apart", QT_TRANSLATE_NOOP("Meaning", "Distance between the two jumps")},
    {"lap", QT_TRANSLATE_NOOP("Meaning", "Length of a lap")},
    {"lap_time", QT_TRANSLATE_NOOP("Meaning", "Duration of a lap")},
    {"miss", QT_TRANSLATE_NOOP("Meaning", "Worst distance from the target")},
    {"picture", QT_TRANSLATE_NOOP("Meaning", "Picture of the cycle, from 0")},
    {"time_share", QT_TRANSLATE_NOOP("Meaning", "Share of the time between two keys")},
    {"way_share", QT_TRANSLATE_NOOP("Meaning", "Share of the way between two keys")},
    {"turn", QT_TRANSLATE_NOOP("Meaning", "Whole turn of the heading")},
});

}  // namespace rebond
