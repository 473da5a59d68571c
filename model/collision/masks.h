#pragma once

#include <algorithm>

#include "model/core/trace.h"
#include "model/shapes/mask.h"

namespace rebond {

/// Pixels of a screen, with y down. The right and the bottom are just past it.
struct PixelRect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return std::max(0, right - left); }
  int height() const { return std::max(0, bottom - top); }
};

struct PlacedMask {
  Mask mask;
  int left = 0;
  int top = 0;

  PixelRect rect() const { return {left, top, left + mask.width(), top + mask.height()}; }
  bool at(int x, int y) const { return mask.at(x - left, y - top); }
  std::uint64_t word(int x, int y) const { return mask.word(x - left, y - top); }
};

/// All zero if the boxes share no pixel.
inline PixelRect commonRect(const PlacedMask& a, const PlacedMask& b) {
  const PixelRect r{std::max(a.left, b.left), std::max(a.top, b.top),
                    std::min(a.rect().right, b.rect().right), std::min(a.rect().bottom, b.rect().bottom)};
  return r.width() > 0 && r.height() > 0 ? r : PixelRect{};
}

struct RectFound {};
/// One test: of a pixel, or of up to 64 from this one on.
struct PixelsTested {
  int x;
  int y;
  bool hit;
};
struct MasksJudged {
  bool hit;
};

template <class Trace = NoTrace>
bool pixelByPixel(const PlacedMask& a, const PlacedMask& b, Trace&& trace = {}) {
  PixelRect r = commonRect(a, b);
  trace(RectFound{});
  for (int y = r.top; y < r.bottom; ++y) {
    for (int x = r.left; x < r.right; ++x) {
      bool both = a.at(x, y) && b.at(x, y);
      trace(PixelsTested{x, y, both});
      if (both) {
        trace.upcoming(MasksJudged{true});
        return true;
      }
    }
  }
  trace.upcoming(MasksJudged{false});
  return false;
}

/// No bit needs masking off: past the common rectangle, one of the two words is clear.
template <class Trace = NoTrace>
bool wordByWord(const PlacedMask& a, const PlacedMask& b, Trace&& trace = {}) {
  PixelRect r = commonRect(a, b);
  trace(RectFound{});
  for (int y = r.top; y < r.bottom; ++y) {
    for (int x = r.left; x < r.right; x += 64) {
      auto both = a.word(x, y) & b.word(x, y);
      trace(PixelsTested{x, y, both != 0});
      if (both != 0) {
        trace.upcoming(MasksJudged{true});
        return true;
      }
    }
  }
  trace.upcoming(MasksJudged{false});
  return false;
}

}  // namespace rebond
