#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto pixelsMeanings = std::to_array<Meaning>({
    {"boxes_meet", QT_TRANSLATE_NOOP("Meaning", "Their boxes meet")},
    {"shared", QT_TRANSLATE_NOOP("Meaning", "Pixels that are solid in both")},
    {"common_width", QT_TRANSLATE_NOOP("Meaning", "Width of the shared rectangle")},
    {"common_height", QT_TRANSLATE_NOOP("Meaning", "Height of the shared rectangle")},
    {"common_pixels", QT_TRANSLATE_NOOP("Meaning", "Pixels of the shared rectangle")},
    {"pixel_tests", QT_TRANSLATE_NOOP("Meaning", "Tests, pixel by pixel")},
    {"word_tests", QT_TRANSLATE_NOOP("Meaning", "Tests, word by word")},
    {"a_width", QT_TRANSLATE_NOOP("Meaning", "Width of the first mask")},
    {"a_height", QT_TRANSLATE_NOOP("Meaning", "Height of the first mask")},
    {"a_pixels", QT_TRANSLATE_NOOP("Meaning", "Pixels of the first mask")},
    {"a_solid", QT_TRANSLATE_NOOP("Meaning", "Solid pixels of the first mask")},
});

}  // namespace rebond
