#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto integratorsMeanings = std::to_array<Meaning>({
    {"z", QT_TRANSLATE_NOOP("Meaning", "Position along z")},
    {"n", QT_TRANSLATE_NOOP("Meaning", "Steps taken")},
    {"steps", QT_TRANSLATE_NOOP("Meaning", "Steps in the run")},
    {"final_x", QT_TRANSLATE_NOOP("Meaning", "Final position along x")},
    {"final_y", QT_TRANSLATE_NOOP("Meaning", "Final position along y")},
    {"final_z", QT_TRANSLATE_NOOP("Meaning", "Final position along z")},
    {"force", QT_TRANSLATE_NOOP("Meaning", "Size of the sum of the forces")},
    {"acceleration", QT_TRANSLATE_NOOP("Meaning", "Size of the acceleration")},
    {"range", QT_TRANSLATE_NOOP("Meaning", "Range of the throw")},
    {"apex", QT_TRANSLATE_NOOP("Meaning", "Height of the apex")},
    {"flight_time", QT_TRANSLATE_NOOP("Meaning", "Flight time")},
    {"period", QT_TRANSLATE_NOOP("Meaning", "Period")},
    {"time_constant", QT_TRANSLATE_NOOP("Meaning", "Time constant")},
    {"kinetic_energy", QT_TRANSLATE_NOOP("Meaning", "Kinetic energy")},
    {"potential_energy", QT_TRANSLATE_NOOP("Meaning", "Potential energy")},
    {"mechanical_energy", QT_TRANSLATE_NOOP("Meaning", "Mechanical energy")},
    {"data_rms", QT_TRANSLATE_NOOP("Meaning", "RMS distance from the measurements")},
    {"exact_*", QT_TRANSLATE_NOOP("Meaning", "True motion")},
    {"euler_*", QT_TRANSLATE_NOOP("Meaning", "Explicit Euler")},
    {"semi_implicit_*", QT_TRANSLATE_NOOP("Meaning", "Semi-implicit Euler")},
    {"verlet_*", QT_TRANSLATE_NOOP("Meaning", "Verlet")},
    {"midpoint_*", QT_TRANSLATE_NOOP("Meaning", "Midpoint")},
    {"rk4_*", QT_TRANSLATE_NOOP("Meaning", "RK4")},
    {"*_position", QT_TRANSLATE_NOOP("Meaning", "Position")},
    {"*_velocity", QT_TRANSLATE_NOOP("Meaning", "Velocity")},
    {"*_energy", QT_TRANSLATE_NOOP("Meaning", "Energy")},
    {"*_relative_energy", QT_TRANSLATE_NOOP("Meaning", "Energy over the initial one")},
    {"*_error", QT_TRANSLATE_NOOP("Meaning", "Position less the true one")},
    {"*_final_position", QT_TRANSLATE_NOOP("Meaning", "Final position")},
    {"*_final_error", QT_TRANSLATE_NOOP("Meaning", "Final error")},
    {"*_final_relative_energy", QT_TRANSLATE_NOOP("Meaning", "Final energy over the initial one")},
    {"*_order", QT_TRANSLATE_NOOP("Meaning", "Measured order")},
    {"*_cost", QT_TRANSLATE_NOOP("Meaning", "Evaluations of the force")},
});

}  // namespace rebond
