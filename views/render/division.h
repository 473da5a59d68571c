#pragma once

#include "views/figure/frame.h"
#include "views/render/camera.h"
#include "views/render/theme.h"

namespace rebond {

/// How a picture and its charts share their room.
struct FigureDivision {
  bool isBeside = false;
  double share = 1;  ///< The picture's, of the width or of the height.
  bool operator==(const FigureDivision&) const = default;
};

/// As the lab arranges them, unless that would leave the charts thin strips.
FigureDivision divide(Arrangement arrangement, const Drawing& drawing, const std::vector<Chart>& charts,
                      QSizeF room, const Theme& theme);

/// For a picture beside a chart of the same y: each height is then level in the two. Nothing if the picture
/// would not fit.
std::optional<Camera> levelWith(const Camera& chart, const Camera& own, const Drawing& drawing);

}  // namespace rebond
