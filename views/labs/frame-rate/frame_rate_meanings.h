#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto frameRateMeanings = std::to_array<Meaning>({
    {"peak_spread", QT_TRANSLATE_NOOP("Meaning", "Highest peak less the lowest")},
    {"exact_*", QT_TRANSLATE_NOOP("Meaning", "True motion")},
    {"a_*", QT_TRANSLATE_NOOP("Meaning", "Computer A")},
    {"b_*", QT_TRANSLATE_NOOP("Meaning", "Computer B")},
    {"c_*", QT_TRANSLATE_NOOP("Meaning", "Computer C")},
    {"*_height", QT_TRANSLATE_NOOP("Meaning", "Height")},
    {"*_peak", QT_TRANSLATE_NOOP("Meaning", "Highest point")},
    {"*_landing", QT_TRANSLATE_NOOP("Meaning", "Time of landing")},
    {"*_frame_time", QT_TRANSLATE_NOOP("Meaning", "Time since the frame before")},
    {"*_updates", QT_TRANSLATE_NOOP("Meaning", "Updates in this frame")},
    {"*_most_updates", QT_TRANSLATE_NOOP("Meaning", "Most updates in one frame")},
    {"*_clock", QT_TRANSLATE_NOOP("Meaning", "The game's own time")},
    {"*_accumulator", QT_TRANSLATE_NOOP("Meaning", "Time left in the accumulator")},
});

}  // namespace rebond
