#pragma once

#include "views/frame/chart.h"
#include "views/render/camera.h"
#include "views/render/ink.h"

class QCPPainter;

namespace rebond {

/// A painter that charts can be drawn with too: QCustomPlot only takes its own kind.
class Canvas {
 public:
  explicit Canvas(QPaintDevice* device);
  ~Canvas();
  QPainter& painter();
  QCPPainter& plotPainter() { return *painter_; }

 private:
  std::unique_ptr<QCPPainter> painter_;
};

/// What a chart shares with the others of a stack.
struct ChartPlacement {
  QRectF page;
  bool hasLegend = true;
  bool hasXTitle = true;
  double leftMargin = 0;  ///< At least this, so that stacked axes line up.
  bool operator==(const ChartPlacement&) const = default;
};

/// The plot with the ranges that the user has chosen, where there are any.
Plot reframed(Plot plot, std::optional<Interval> x, std::optional<Interval> y);

/// The camera of the area between the axes.
Camera chartCamera(const Plot& plot, const ChartPlacement& placement, const Theme& theme);

/// Paints the axes, the curves or bars, the legend and the notes.
void paintPlot(Canvas& canvas, const Plot& plot, const ChartPlacement& placement, const Theme& theme,
               Medium medium);

// The two libraries that draw for paintPlot, each behind one function and in one file.
void paintCurves(Canvas& canvas, const Plot& plot, const QRectF& page, const Camera& camera,
                 const Theme& theme, Medium medium);
void paintBars(QPainter& painter, const Plot& plot, const Camera& camera, const Theme& theme);

std::vector<Graduation> xGraduations(const Plot& plot, const Camera& camera, const Theme& theme);
std::vector<Graduation> yGraduations(const Plot& plot, const Camera& camera, const Theme& theme);

}  // namespace rebond
