#pragma once

#include "model/broadphase/pair_search.h"

namespace rebond {

/// Like floor, but quicker: the number is made positive, so that dropping its fraction rounds down. Past a
/// million million, all are the same.
constexpr std::int64_t roundDown(double number) {
  constexpr std::int64_t bias = std::int64_t{1} << 40;
  const double biased = number + bias;
  return static_cast<std::int64_t>(biased > 0 ? (biased < 2.0 * bias ? biased : 2.0 * bias) : 0) - bias;
}

/// The first and last columns and rows that a box covers.
struct Cells {
  std::int64_t left = 0;
  std::int64_t right = 0;
  std::int64_t bottom = 0;
  std::int64_t top = 0;
};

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
  bool add(BodyId id, const Cells& cells) {
    const std::int64_t right = cells.right - cells.left;
    const std::int64_t top = cells.top - cells.bottom;
    const auto column = static_cast<std::uint32_t>(cells.left);
    const auto row = static_cast<std::uint32_t>(cells.bottom);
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

  /// Goes on to more of the pairs that share a cell. Each comes once, in the first cell that it shares.
  bool findCellMates() { return !(cellMates_ = nextNeighbours()).empty(); }
  std::span<const BodyPair> cellMates() const { return cellMates_; }

  double cellSize() const { return 1 / cellsPerMetre_; }
  double cellsPerMetre() const { return cellsPerMetre_; }

 private:
  bool addAnySize(BodyId id, std::uint32_t column, std::uint32_t row, std::int64_t columns,
                  std::int64_t rows);
  void link();
  std::span<const BodyPair> nextNeighbours();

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
  std::span<const BodyPair> cellMates_;
};

/// Three times the median body's longer side, as a round number.
double suitableCellSize(std::span<const Bounds> boxes);

struct BodyFiled {
  BodyId id;
  bool fits;
};

/// The bodies that are not in a sorted list, unless that list is empty.
inline BodyIds othersThan(const BodyIds& some, const PairSearch& search) {
  BodyIds rest;
  if (!some.empty())
    std::ranges::set_difference(search.everyBody(), some, std::back_inserter(rest));
  return rest;
}

template <class Trace = NoTrace>
void searchGrid(PairSearch& search, Grid& grid, Trace&& trace = {}) {
  double k = grid.cellsPerMetre();
  BodyIds huge;
  for (BodyId i = 0; i < search.size(); ++i) {
    const Bounds& box = search.boxes[i];
    Cells cells;
    cells.left = roundDown(k * box.x.min);
    cells.right = roundDown(k * box.x.max);
    cells.bottom = roundDown(k * box.y.min);
    cells.top = roundDown(k * box.y.max);
    bool fits = grid.add(i, cells);
    trace(BodyFiled{i, fits});
    if (!fits)
      huge.push_back(i);
  }
  while (grid.findCellMates()) {
    for (auto [a, b] : grid.cellMates()) {
      search.test(a, b);
      trace(PairOffered{a, b});
    }
  }
  BodyIds rest = othersThan(huge, search);
  testBetween(huge, rest, search, trace);
  testAmong(huge, search, trace);
}

/// In the search's own grid, if it has one.
template <class Trace = NoTrace>
void searchWithCells(PairSearch& search, double cellSize, Trace&& trace = {}) {
  Grid own;
  Grid& grid = search.reused ? *search.reused : own;
  grid.clear(cellSize, search.size());
  searchGrid(search, grid, trace);
}

}  // namespace rebond
