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

  explicit Grid(double cellSize = 1) : cellsPerMetre_(1 / cellSize) {}
  void clear(double cellSize, std::size_t bodies);

  /// False for a body that is too large.
  bool add(BodyId id, const Bounds& box) {
    const std::int64_t left = indexOf(box.x.min);
    const std::int64_t bottom = indexOf(box.y.min);
    const std::int64_t right = indexOf(box.x.max) - left;
    const std::int64_t top = indexOf(box.y.max) - bottom;

    const auto column = static_cast<std::uint32_t>(left);
    const auto row = static_cast<std::uint32_t>(bottom);
    if (((right | top) >> 1) != 0 || size_ + 4 > added_.size())
      return addAnySize(id, column, row, right + 1, top + 1);
    // The usual case, without a branch: all four are written, and those that are needed are kept.
    Entry* next = &added_[size_];
    size_ += (right + 1) * (top + 1);
    *next++ = {id, 3, column, row};
    *next = {id, 2, column + 1, row};
    next += right;
    *next = {id, 1, column, row + 1};
    next[top] = {id, 0, column + 1, row + 1};
    return true;
  }

  /// Every two bodies that share a cell, once: in the first cell that they share. It lasts until the next
  /// call.
  std::span<const BodyPair> nextNeighbours();

  double cellSize() const { return 1 / cellsPerMetre_; }
  std::int64_t indexOf(double coordinate) const {
    // Made positive, so that dropping the fraction rounds down. Past a million million cells, all share the
    // last.
    constexpr std::int64_t bias = std::int64_t{1} << 40;
    const double cells = coordinate * cellsPerMetre_ + bias;
    return static_cast<std::int64_t>(cells > 0 ? (cells < 2.0 * bias ? cells : 2.0 * bias) : 0) - bias;
  }

 private:
  bool addAnySize(BodyId id, std::uint32_t column, std::uint32_t row, std::int64_t columns,
                  std::int64_t rows);
  void link();

  double cellsPerMetre_;
  std::vector<Entry> added_;
  std::size_t size_ = 0;
  bool isLinked_ = false;
  std::vector<std::uint32_t> latest_;   ///< For each bucket, 1 + its last entry, or 0.
  std::vector<std::uint32_t> earlier_;  ///< For each entry, 1 + the one before it in its bucket, or 0.
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      walks_;  ///< An entry, and the next to compare it with.
  std::size_t walking_ = 0;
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
  const auto filed = [&](const BodyIds& huge) {
    BodyIds rest;
    if (!huge.empty())
      std::ranges::set_difference(search.everyBody(), huge, std::back_inserter(rest));
    return rest;
  };
  std::span<const BodyPair> batch;
  Grid own;
  Grid& grid = search.reused ? *search.reused : own;
  grid.clear(cellSize, n);
  const auto nextCells = [&] { return !(batch = grid.nextNeighbours()).empty(); };
  // show: searchGrid
  BodyIds huge;
  for (BodyId i = 0; i < n; ++i) {
    bool fits = grid.add(i, boxes[i]);
    trace(BodyFiled{i, fits});
    if (!fits)
      huge.push_back(i);
  }
  while (nextCells()) {
    for (auto [a, b] : batch) {
      search.test(a, b);
      trace(PairOffered{a, b});
    }
  }
  testBetween(huge, filed(huge), search, trace);
  testAmong(huge, search, trace);
  // end show
}

}  // namespace rebond
