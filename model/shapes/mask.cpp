#include "model/shapes/mask.h"

#include <bit>

namespace rebond {

Mask::Mask(const Picture& picture, int detail)
    : width_(picture.width * detail),
      height_(picture.height * detail),
      stride_(width_ / 64 + 2),
      words_(static_cast<std::size_t>(stride_) * height_) {
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      if (picture.alphaAt(column / detail, row / detail) >= 128)
        words_[row * stride_ + column / 64] |= std::uint64_t{1} << (column % 64);
    }
  }
}

std::uint64_t Mask::word(int column, int row) const {
  const int first = row * stride_ + column / 64;
  const int shift = column % 64;
  return shift == 0 ? words_[first] : words_[first] >> shift | words_[first + 1] << (64 - shift);
}

std::vector<PixelRun> Mask::runs() const {
  std::vector<PixelRun> runs;
  for (int row = 0; row < height_; ++row) {
    for (int column = 0; column < width_; ++column) {
      if (at(column, row) && column > 0 && at(column - 1, row))
        ++runs.back().to;
      else if (at(column, row))
        runs.push_back({row, column, column + 1});
    }
  }
  return runs;
}

int Mask::solidCount() const {
  int count = 0;
  for (const std::uint64_t word : words_)
    count += std::popcount(word);
  return count;
}

}  // namespace rebond
