#pragma once

#include "views/figure/chart.h"
#include "views/render/camera.h"
#include "views/render/graduations.h"
#include "views/render/stroking.h"
#include "views/render/theme.h"

class QCPPainter;

namespace rebond {

class TikzDevice;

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

/// The camera of the area between the axes.
Camera chartCamera(const Plot& plot, const ChartPlacement& placement, const Theme& theme);

/// Paints the axes, the curves or bars, the legend and the notes.
void paintPlot(Canvas& canvas, const Plot& plot, const ChartPlacement& placement, const Theme& theme,
               Medium medium);

// The three libraries that draw for paintPlot, each behind one function and in one file.
void writePgfplots(TikzDevice& device, const Plot& plot, const Camera& camera, const Theme& theme);
void paintCurves(Canvas& canvas, const Plot& plot, const QRectF& page, const Camera& camera,
                 const Theme& theme, Medium medium);
void paintBars(QPainter& painter, const Plot& plot, const Camera& camera, const Theme& theme);

constexpr double barShare = 0.55;  ///< Of the room that each bar has.
/// The names and values of bars.
void paintBarLabels(QPainter& painter, const Plot& plot, const Camera& camera, const Theme& theme);
/// The height that the names need under the axis, beyond one line.
double barNamesRoom(const Plot& plot, double width, const Theme& theme);
/// Those of a series' points that can change the picture.
std::vector<Vec2> drawnPoints(const Series& series, const Plot& plot, const Camera& camera);
std::vector<Graduation> xGraduations(const Plot& plot, const Camera& camera, const Theme& theme);
std::vector<Graduation> yGraduations(const Plot& plot, const Camera& camera, const Theme& theme);

}  // namespace rebond
