#pragma once

#include <cstdint>
#include <vector>

#include "model/core/picture.h"

namespace rebond {

/// Solid pixels of one row, from a column up to but not including another.
struct PixelRun {
  int row;
  int from;
  int to;
};

/// One bit a pixel: set where a picture is at least half opaque. Rows count downwards.
class Mask {
 public:
  /// Each pixel of the picture becomes a square of `detail` by `detail`.
  explicit Mask(const Picture& picture, int detail = 1);

  int width() const { return width_; }
  int height() const { return height_; }
  bool at(int column, int row) const {
    return (words_[row * stride_ + column / 64] >> (column % 64) & 1) != 0;
  }
  /// The 64 pixels from a column on, the first in the lowest bit. Those past the edge are clear.
  std::uint64_t word(int column, int row) const;
  std::vector<PixelRun> runs() const;
  int solidCount() const;

 private:
  int width_;
  int height_;
  int stride_;  ///< Words in a row, with a clear one to spare.
  std::vector<std::uint64_t> words_;
};

}  // namespace rebond
