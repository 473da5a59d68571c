#pragma once

#include <optional>

#include "views/render/camera.h"
#include "views/render/graduations.h"
#include "views/render/stroking.h"
#include "views/render/theme.h"

namespace rebond {

/// The camera that shows a drawing on a page: its whole focus with room for its labels, or a given framing.
Camera cameraFor(const Drawing& drawing, const QRectF& page, const Theme& theme,
                 const std::optional<Framing>& framing = {});

/// For a figure, which no one can pan: the picture is lowered if the badge would cover part of it.
Camera cameraClearOfBadge(const Drawing& drawing, const QRectF& page, const Theme& theme);

/// Where a picture's text went.
struct TextBoxes {
  std::vector<QRectF> labels;
  std::vector<QRectF> others;  ///< The badge and the scale bar.
  bool isSimplified = false;   ///< It was too heavy for the screen to draw in full, and says so.
};

/// Paints a drawing with its grid, scale, legend and badge. Labels keep off the `reserved` boxes.
TextBoxes paintScene(QPainter& painter, const QRectF& page, const Drawing& drawing, const Camera& camera,
                     const Theme& theme, Medium medium, const std::vector<QRectF>& reserved = {});

/// The side of a square of the grid, in metres.
double gridStep(double pixelsPerMetre, const Theme& theme);

/// If the theme has one. A direction with no graduations gets no lines.
void paintFineGrid(QPainter& painter, const Camera& camera, const std::vector<Graduation>& across,
                   const std::vector<Graduation>& up, const Theme& theme);

}  // namespace rebond
