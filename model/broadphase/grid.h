#pragma once

#include "model/broadphase/pair_search.h"

namespace rebond {

/// Square cells over the whole plane, with a corner at the origin. Only the cells in use take memory, so a
/// body far from the rest costs nothing.
class Grid {
 public:
  /// A body that covers more cells is kept out of the grid, and tested against every other.
  static constexpr int mostCells = 64;

  struct Entry {
    BodyId id;
    std::uint32_t firsts;  ///< Bit 0 if this is the body's first column, bit 1 if its first row.
    std::uint32_t column;  ///< These wrap round, which at worst adds a needless test.
    std::uint32_t row;
  };

  Grid(double cellSize, std::size_t bodies);

  /// False for a body that is too large.
  bool add(BodyId id, const Bounds& box) {
    const std::int64_t left = indexOf(box.x.min);
    const std::int64_t bottom = indexOf(box.y.min);
    const std::int64_t right = indexOf(box.x.max) - left;
    const std::int64_t top = indexOf(box.y.max) - bottom;
    if (right >= mostCells || top >= mostCells || (right + 1) * (top + 1) > mostCells)
      return false;
    const auto column = static_cast<std::uint32_t>(left);
    const auto row = static_cast<std::uint32_t>(bottom);
    if (size_ + mostCells > added_.size())
      added_.resize(2 * added_.size());
    if (right > 1 || top > 1) {
      for (std::uint32_t y = 0; y <= top; ++y) {
        for (std::uint32_t x = 0; x <= right; ++x)
          added_[size_++] = {id, (x == 0 ? 1U : 0U) | (y == 0 ? 2U : 0U), column + x, row + y};
      }
      return true;
    }
    // The usual case, without a branch: all four are written, and those that are needed are kept.
    added_[size_++] = {id, 3, column, row};
    added_[size_] = {id, 2, column + 1, row};
    size_ += right;
    added_[size_] = {id, 1, column, row + 1};
    size_ += top;
    added_[size_] = {id, 0, column + 1, row + 1};
    size_ += right & top;
    return true;
  }

  /// Every two bodies that share a cell, once: in the first cell that they share. It lasts until the next
  /// call.
  std::span<const BodyPair> nextNeighbours();

  double cellSize() const { return 1 / cellsPerMetre_; }
  std::int64_t indexOf(double coordinate) const {
    const double cells = std::clamp(coordinate * cellsPerMetre_, -4e18, 4e18);
    const auto whole = static_cast<std::int64_t>(cells);
    return whole - (cells < static_cast<double>(whole) ? 1 : 0);
  }

 private:
  void link();

  double cellsPerMetre_;
  std::vector<Entry> added_;
  std::size_t size_ = 0;
  std::vector<std::uint32_t> earlier_;  ///< For each entry, 1 + the one before it in its bucket, or 0.
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      walks_;  ///< An entry, and the next to compare it with.
  std::vector<BodyPair> batch_;
};

/// Three times the median body's longer side, as a round number.
double suitableCellSize(std::span<const Bounds> boxes);

struct BodyFiled {
  BodyId id;
  bool fits;
};

template <class Trace = NoTrace>
void searchGrid(PairSearch& search, double cellSize, Trace&& trace = {}) {
  const std::span<const Bounds> boxes = search.boxes;
  const auto n = static_cast<BodyId>(boxes.size());
  std::span<const BodyPair> batch;
  Grid grid(cellSize, n);
  const auto nextCells = [&] { return !(batch = grid.nextNeighbours()).empty(); };
  // show: searchGrid
  BodyIds filed;
  BodyIds huge;
  for (BodyId i = 0; i < n; ++i) {
    bool fits = grid.add(i, boxes[i]);
    trace(BodyFiled{i, fits});
    (fits ? filed : huge).push_back(i);
  }
  while (nextCells()) {
    for (auto [a, b] : batch) {
      search.test(a, b);
      trace(PairOffered{a, b});
    }
  }
  testBetween(huge, filed, search, trace);
  testAmong(huge, search, trace);
  // end show
}

}  // namespace rebond
