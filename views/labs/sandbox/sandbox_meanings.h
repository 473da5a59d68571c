#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto sandboxMeanings = std::to_array<Meaning>({
    {"count", QT_TRANSLATE_NOOP("Meaning", "Bodies")},
    {"pair_count", QT_TRANSLATE_NOOP("Meaning", "Pairs found")},
    {"contact_count", QT_TRANSLATE_NOOP("Meaning", "Contacts")},
    {"substep_count", QT_TRANSLATE_NOOP("Meaning", "Sub-steps of the next step")},
    {"energy", QT_TRANSLATE_NOOP("Meaning", "Mechanical energy")},
    {"kinetic", QT_TRANSLATE_NOOP("Meaning", "Kinetic energy")},
    {"turning", QT_TRANSLATE_NOOP("Meaning", "Kinetic energy of rotation")},
    {"potential", QT_TRANSLATE_NOOP("Meaning", "Potential energy")},
    {"px", QT_TRANSLATE_NOOP("Meaning", "Momentum along x")},
    {"py", QT_TRANSLATE_NOOP("Meaning", "Momentum along y")},
    {"angular_momentum", QT_TRANSLATE_NOOP("Meaning", "Angular momentum")},
    {"depth", QT_TRANSLATE_NOOP("Meaning", "Deepest overlap")},
    {"stretch", QT_TRANSLATE_NOOP("Meaning", "Worst error of a joint")},
    {"drift", QT_TRANSLATE_NOOP("Meaning", "Farthest that a body has moved")},
    {"fastest", QT_TRANSLATE_NOOP("Meaning", "Highest speed")},
    {"bounce", QT_TRANSLATE_NOOP("Meaning", "Largest impulse of a bounce")},
    {"va", QT_TRANSLATE_NOOP("Meaning", "Velocity of the first free body")},
    {"exact_va", QT_TRANSLATE_NOOP("Meaning", "Exact velocity of the first free body")},
    {"spin_a", QT_TRANSLATE_NOOP("Meaning", "Spin of the first free body")},
    {"mass_a", QT_TRANSLATE_NOOP("Meaning", "Mass of the first free body")},
    {"inertia_a", QT_TRANSLATE_NOOP("Meaning", "Moment of inertia of the first free body")},
    {"vb", QT_TRANSLATE_NOOP("Meaning", "Velocity of the second free body")},
    {"exact_vb", QT_TRANSLATE_NOOP("Meaning", "Exact velocity of the second free body")},
    {"spin_b", QT_TRANSLATE_NOOP("Meaning", "Spin of the second free body")},
    {"mass_b", QT_TRANSLATE_NOOP("Meaning", "Mass of the second free body")},
    {"inertia_b", QT_TRANSLATE_NOOP("Meaning", "Moment of inertia of the second free body")},
});

}  // namespace rebond
