#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto particlesMeanings = std::to_array<Meaning>({
    {"ax", QT_TRANSLATE_NOOP("Meaning", "Acceleration along x")},
    {"ay", QT_TRANSLATE_NOOP("Meaning", "Acceleration along y")},
    {"age", QT_TRANSLATE_NOOP("Meaning", "Age of the followed particle")},
    {"lifetime", QT_TRANSLATE_NOOP("Meaning", "Lifetime")},
    {"count", QT_TRANSLATE_NOOP("Meaning", "Particles alive")},
    {"steady_count", QT_TRANSLATE_NOOP("Meaning", "Rate × lifetime")},
    {"fountain_count", QT_TRANSLATE_NOOP("Meaning", "Particles of the fountain")},
    {"fire_count", QT_TRANSLATE_NOOP("Meaning", "Particles of the fire")},
    {"smoke_count", QT_TRANSLATE_NOOP("Meaning", "Particles of the smoke")},
    {"dust_count", QT_TRANSLATE_NOOP("Meaning", "Particles of the dust")},
});

}  // namespace rebond
