#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto bounceMeanings = std::to_array<Meaning>({
    {"pixel_g", QT_TRANSLATE_NOOP("Meaning", "Gravity, in pixels")},
    {"pixel_y", QT_TRANSLATE_NOOP("Meaning", "The ball's y, in pixels")},
    {"exact_*", QT_TRANSLATE_NOOP("Meaning", "True motion")},
    {"naive_*", QT_TRANSLATE_NOOP("Meaning", "Naive ball")},
    {"time_of_impact_*", QT_TRANSLATE_NOOP("Meaning", "With the time of impact")},
    {"*_height", QT_TRANSLATE_NOOP("Meaning", "Height")},
    {"*_energy", QT_TRANSLATE_NOOP("Meaning", "Energy")},
    {"*_bounces", QT_TRANSLATE_NOOP("Meaning", "Bounces so far")},
    {"*_first_peak", QT_TRANSLATE_NOOP("Meaning", "Height of the first bounce")},
    {"*_last_peak", QT_TRANSLATE_NOOP("Meaning", "Height of the last bounce")},
    {"*_rest_time", QT_TRANSLATE_NOOP("Meaning", "When it stops bouncing")},
    {"*_final_x", QT_TRANSLATE_NOOP("Meaning", "Final position along x")},
});

}  // namespace rebond
