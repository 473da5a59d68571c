// The only file that includes QCustomPlot, whose header is slow to compile.
#include <qcustomplot.h>

#include "views/render/chart_painter.h"
#include "views/render/clipping.h"
#include "views/render/graduations.h"
#include "views/render/plain_text.h"
#include "views/render/stroking.h"
#include "views/run/task.h"

namespace rebond {
namespace {

/// A curve of points that are already clipped and thinned, with a NaN between its runs.
class ClippedCurve : public QCPCurve {
 public:
  ClippedCurve(QCustomPlot& plot, Medium medium) : QCPCurve(plot.xAxis, plot.yAxis), medium_(medium) {}

 protected:
  void drawCurveLine(QCPPainter* painter, const QVector<QPointF>& lines) const override {
    applyDefaultAntialiasingHint(painter);
    QPolygonF run;
    for (const QPointF point : lines) {
      if (isFinite(toVec(point))) {
        run << point;
        continue;
      }
      strokeRun(*painter, std::exchange(run, {}), pen(), medium_);
    }
  }

 private:
  Medium medium_;
};

/// Making one takes a millisecond. It must go before the application does.
QCustomPlot& reusedPlot() {
  static std::unique_ptr<QCustomPlot> plot;
  if (!plot) {
    plot = std::make_unique<QCustomPlot>();
    qAddPostRoutine([] { plot.reset(); });
  }
  return *plot;
}

void dress(QCPAxis& axis, Interval range, const std::vector<Graduation>& marks, const Theme& theme) {
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  for (const auto& [value, label] : marks)
    ticker->addTick(range.clamp(value), label);
  const QPen line(theme.colour(Role::Muted), 0.5 * theme.linePixels);
  axis.setTicker(ticker);
  axis.setRange(range.min, range.max);
  axis.setBasePen(line);
  axis.setTickPen(line);
  axis.setTickLength(0, theme.em(0.25));
  axis.setSubTicks(false);
  axis.setTickLabels(false);
  axis.grid()->setPen(QPen(theme.grid, 0.5 * theme.linePixels));
  axis.grid()->setZeroLinePen(QPen(theme.border, 0.5 * theme.linePixels));
}

}  // namespace

Canvas::Canvas(QPaintDevice* device) : painter_(std::make_unique<QCPPainter>(device)) {
  painter_->setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
}

Canvas::~Canvas() = default;

QPainter& Canvas::painter() {
  return *painter_;
}

void paintCurves(Canvas& canvas, const Plot& plot, const QRectF& page, const Camera& camera,
                 const Theme& theme, Medium medium) {
  const std::vector<Graduation> xMarks = xGraduations(plot, camera, theme);
  const std::vector<Graduation> yMarks = yGraduations(plot, camera, theme);
  QCPPainter& painter = canvas.plotPainter();
  onWindowThread([&] {
    QCustomPlot& chart = reusedPlot();
    chart.clearPlottables();
    chart.setBackground(Qt::NoBrush);
    chart.setPlottingHints(QCP::phNone);
    const QRect whole = page.toRect();
    const QRect area = camera.area.toRect();
    chart.axisRect()->setAutoMargins(QCP::msNone);
    chart.axisRect()->setMinimumMargins({});
    // QCustomPlot puts the bottom of its range on the last row of the rectangle, not under it.
    chart.axisRect()->setMargins({area.left() - whole.left(), area.top() - whole.top() + 1,
                                  whole.right() - area.right(), whole.bottom() - area.bottom() - 1});
    const Bounds visible = camera.visible();
    dress(*chart.xAxis, visible.x, xMarks, theme);
    dress(*chart.yAxis, visible.y, yMarks, theme);

    for (const Series& series : plot.series) {
      QVector<QCPCurveData> points;
      const std::vector<Vec2> telling = drawnPoints(series, plot, camera);
      for (const QPolygonF& run : visibleRuns(telling, camera, toleranceFor(medium))) {
        for (const QPointF pixel : run) {
          const Vec2 point = camera.toWorld(pixel);
          points.append({static_cast<double>(points.size()), point.x, point.y});
        }
        points.append({static_cast<double>(points.size()), notANumber, notANumber});
      }
      auto* curve = new ClippedCurve(chart, medium);  // owned by the chart
      curve->setPen(theme.pen({series.name.tone, Stroke::Curve}));
      curve->data()->set(points, true);
    }

    painter.save();
    painter.translate(whole.topLeft());
    chart.toPainter(&painter, whole.width(), whole.height());
    painter.restore();
  });

  // QCustomPlot would shape each label three times over.
  const QFont font = theme.font(TextSize::Small);
  for (const auto& [x, label] : xMarks)
    paintText(painter, {camera.toPixels({x, 0}).x(), camera.area.bottom() + theme.em(1.1), 0, 0},
              Qt::AlignHCenter, label, font, theme.textColour(Role::Muted));
  for (const auto& [y, label] : yMarks)
    paintText(painter, {camera.area.left() - theme.em(0.5), camera.toPixels({0, y}).y(), 0, 0},
              Qt::AlignRight, label, font, theme.textColour(Role::Muted));
}

}  // namespace rebond
