#pragma once

#include <cstdint>
#include <vector>

namespace rebond {

/// Rows from the top. A pixel is 0xAARRGGBB, and its colour is not multiplied by its alpha.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels = {};
  bool operator==(const Picture&) const = default;

  std::uint32_t at(int column, int row) const { return pixels[row * width + column]; }
  int alphaAt(int column, int row) const { return static_cast<int>(at(column, row) >> 24); }
};

}  // namespace rebond
