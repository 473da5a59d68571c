#pragma once

#include <QCoreApplication>

#include "model/collision/masks.h"
#include "views/labs/shared/sprites.h"
#include "views/run/lab.h"

namespace rebond {

struct MaskText {
  Q_DECLARE_TR_FUNCTIONS(MaskText)
};

/// Two sprites on one screen, each centred on its body to the nearest pixel.
struct MaskPair {
  explicit MaskPair(Scene shown);

  Vec2 corner(double x, double y) const { return pixelSize * Vec2{x, -y}; }
  Outline areaOf(const PixelRect& rect) const;
  bool isInBoth(int x, int y) const { return masks[0].at(x, y) && masks[1].at(x, y); }

  Scene scene;
  std::array<SharedPicture, 2> pictures;
  int detail;
  double pixelSize;
  std::array<PlacedMask, 2> masks;
  PixelRect common;
};

void presentScan(const MaskPair& pair, const Cue& cue, Frame& frame);

}  // namespace rebond
