#pragma once

#include <optional>

#include "views/frame/frame.h"
#include "views/render/camera.h"
#include "views/render/ink.h"

namespace rebond {

/// One view of a frame, on a page of its own.
struct Figure {
  QString view = "scene";
  QSizeF centimetres{16, 10};
  int dpi = 300;
  QString theme = "light";
  std::optional<Framing> framing = {};  ///< Of the scene or of the chart. Without it, everything shows.

  QSize pixels() const;
};

// These throw InputError for a size that cannot be drawn.
QImage figureImage(const Frame& frame, const Figure& figure);
QByteArray figurePng(const Frame& frame, const Figure& figure);
QByteArray figureSvg(const Frame& frame, const Figure& figure);
QByteArray figurePdf(const Frame& frame, const Figure& figure);

void checkFigureSize(const Figure& figure, bool inPixels);

}  // namespace rebond
