#pragma once

#include <array>

#include "lessons/scene/lab_spec.h"

namespace rebond {

inline constexpr auto broadPhaseMeanings = std::to_array<Meaning>({
    {"n", QT_TRANSLATE_NOOP("Meaning", "Bodies")},
    {"all_pairs", QT_TRANSLATE_NOOP("Meaning", "Pairs in all")},
    {"pairs", QT_TRANSLATE_NOOP("Meaning", "Pairs found")},
    {"tests", QT_TRANSLATE_NOOP("Meaning", "Tests of the chosen method")},
    {"candidates", QT_TRANSLATE_NOOP("Meaning", "Candidates of the body picked out")},
    {"cell_size", QT_TRANSLATE_NOOP("Meaning", "Side of a cell")},
    {"brute_force_tests", QT_TRANSLATE_NOOP("Meaning", "Tests by brute force")},
    {"grid_tests", QT_TRANSLATE_NOOP("Meaning", "Tests with the grid")},
    {"quadtree_tests", QT_TRANSLATE_NOOP("Meaning", "Tests with the quadtree")},
    {"bsp_tests", QT_TRANSLATE_NOOP("Meaning", "Tests with the BSP tree")},
    {"sweep_and_prune_tests", QT_TRANSLATE_NOOP("Meaning", "Tests by sweep and prune")},
});

}  // namespace rebond
