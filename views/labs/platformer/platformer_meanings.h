#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto platformerMeanings = std::to_array<Meaning>({
    {"grounded", QT_TRANSLATE_NOOP("Meaning", "On the ground")},
    {"slope", QT_TRANSLATE_NOOP("Meaning", "Slope of the ground")},
    {"jump_height", QT_TRANSLATE_NOOP("Meaning", "Height of the jump")},
    {"exact_jump_height", QT_TRANSLATE_NOOP("Meaning", "Exact height of a jump")},
    {"push", QT_TRANSLATE_NOOP("Meaning", "Longest push-out of the last step")},
    {"substep_count", QT_TRANSLATE_NOOP("Meaning", "Sub-steps of the last step")},
    {"coins", QT_TRANSLATE_NOOP("Meaning", "Coins taken")},
    {"coins_left", QT_TRANSLATE_NOOP("Meaning", "Coins left")},
    {"jumps", QT_TRANSLATE_NOOP("Meaning", "Jumps so far")},
    {"stops", QT_TRANSLATE_NOOP("Meaning", "Runs ended by a wall")},
    {"crushes", QT_TRANSLATE_NOOP("Meaning", "Times crushed")},
    {"falls", QT_TRANSLATE_NOOP("Meaning", "Falls out of the level")},
});

}  // namespace rebond
