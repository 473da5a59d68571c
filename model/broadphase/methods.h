#pragma once

#include "model/broadphase/grid.h"
#include "model/broadphase/sweep_and_prune.h"
#include "model/broadphase/trees.h"

namespace rebond {

enum class BroadPhase : std::uint8_t { BruteForce, Grid, Quadtree, Bsp, SweepAndPrune };
constexpr std::array<BroadPhase, 5> broadPhases{BroadPhase::BruteForce, BroadPhase::Grid,
                                                BroadPhase::Quadtree, BroadPhase::Bsp,
                                                BroadPhase::SweepAndPrune};

struct BroadPhaseSettings {
  double cellSize = 0;  ///< 0 to suit the bodies.
  std::size_t capacity = 4;

  double cellFor(std::span<const Bounds> boxes) const {
    return cellSize > 0 ? std::max(cellSize, 1e-9) : suitableCellSize(boxes);
  }
};

/// False if the search was abandoned.
template <class Trace = NoTrace>
bool findPairs(BroadPhase method, const BroadPhaseSettings& settings, PairSearch& search,
               Trace&& trace = {}) {
  try {
    if (method == BroadPhase::BruteForce)
      testAmong(search.everyBody(), search, trace);
    else if (method == BroadPhase::Grid)
      searchWithCells(search, settings.cellFor(search.boxes), trace);
    else if (method == BroadPhase::SweepAndPrune)
      sweepAndPrune(search, trace);
    else
      searchTree(rootOf(search), {method == BroadPhase::Bsp ? cutAtMedian : cutInFour, settings.capacity},
                 search, trace);
    search.settle(search.offered % PairSearch::batchSize);
    return true;
  } catch (const SearchAbandoned&) {
    return false;
  }
}

}  // namespace rebond
