#include "model/broadphase/grid.h"

#include <bit>
#include <utility>

#include "model/core/random.h"

namespace rebond {

namespace {

template <class Item>
void growTo(std::vector<Item>& items, std::size_t size) {
  items.resize(std::max(items.size(), size));
}

}  // namespace

void Grid::clear(double cellSize, std::size_t bodies) {
  cellsPerMetre_ = 1 / cellSize;
  growTo(added_, 2 * bodies + mostCells);
  size_ = 0;
  isLinked_ = false;
}

bool Grid::addAnySize(BodyId id, std::uint32_t column, std::uint32_t row, std::int64_t columns,
                      std::int64_t rows) {
  if (columns > mostCells || rows > mostCells || columns * rows > mostCells)
    return false;
  if (size_ + mostCells > added_.size())
    added_.resize(2 * added_.size());
  for (std::uint32_t y = 0; y < rows; ++y) {
    for (std::uint32_t x = 0; x < columns; ++x)
      added_[size_++] = {id, (x == 0 ? 1U : 0U) | (y == 0 ? 2U : 0U), column + x, row + y};
  }
  return true;
}

// Entries are chained in buckets, which lie row after row so that neither a level nor an upright line of
// bodies falls into few of them.
void Grid::link() {
  const std::size_t buckets = std::bit_ceil(size_ + 1);
  const auto rowLength = static_cast<std::uint32_t>(std::sqrt(static_cast<double>(buckets))) | 1U;
  latest_.assign(buckets, 0);
  growTo(earlier_, size_);
  growTo(walks_, size_);
  std::size_t walking = 0;
  for (std::uint32_t i = 0; i < size_; ++i) {
    std::uint32_t& head = latest_[(added_[i].column + added_[i].row * rowLength) & (buckets - 1)];
    earlier_[i] = head;
    walks_[walking] = {i, head};
    walking += head != 0 ? 1 : 0;
    head = i + 1;
  }
  walking_ = walking;
  growTo(batch_, walking);
}

// All the chains are walked together, one link a pass, so that no branch depends on a chain's length.
std::span<const BodyPair> Grid::nextNeighbours() {
  if (!std::exchange(isLinked_, true))
    link();
  std::size_t found = 0;
  while (found == 0 && walking_ > 0) {
    std::size_t walking = 0;
    for (const auto& walk : std::span(walks_).first(walking_)) {
      const auto [entry, other] = walk;
      const Entry& a = added_[other - 1];
      const Entry& b = added_[entry];
      batch_[found] = {a.id, b.id};
      found += ((a.column ^ b.column) | (a.row ^ b.row) | ((a.firsts | b.firsts) ^ 3)) == 0 ? 1 : 0;
      const std::uint32_t next = earlier_[other - 1];
      walks_[walking] = {entry, next};
      walking += next != 0 ? 1 : 0;
    }
    walking_ = walking;
  }
  return std::span(batch_).first(found);
}

double suitableCellSize(std::span<const Bounds> boxes) {
  constexpr std::size_t samples = 129;
  Random random(1);  // a regular stride could fall in with a pattern of sizes
  std::vector<double> sizes(std::min(samples, boxes.size()));
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const Bounds& box =
        boxes[boxes.size() > samples
                  ? static_cast<std::size_t>(random.between(0, static_cast<double>(boxes.size())))
                  : i];
    sizes[i] = std::max(box.x.size(), box.y.size());
  }
  std::ranges::sort(sizes);
  const double size = sizes.empty() ? 1 : std::max(3 * sizes[(sizes.size() - 1) / 2], 1e-9);
  const double step = std::pow(10.0, std::floor(std::log10(size))) / 2;
  return step * std::round(size / step);
}

}  // namespace rebond
