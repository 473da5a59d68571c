#include "views/render/stroking.h"

#include "views/figure/look.h"
#include "views/render/camera.h"

namespace rebond {
namespace {

constexpr double longestDashedRun =
    30'000;  // pixels; past it a curve is a dense band, where dashes only cost

constexpr double longestOneStroke = 8'000;  // pixels

std::vector<QLineF> dashesAlong(const QPolygonF& run, const QPen& pen) {
  const QList<qreal> pattern = pen.style() == Qt::SolidLine ? QList<qreal>{infinity} : pen.dashPattern();
  std::vector<QLineF> dashes;
  qsizetype index = 0;
  double left = pattern[0] * pen.widthF();
  for (qsizetype i = 1; i < run.size(); ++i) {
    const QLineF line(run[i - 1], run[i]);
    const double size = line.length();
    for (double done = 0; done < size;) {
      const double piece = std::min(left, size - done);
      // Pieces of one dash overlap a little, or a seam would show between them.
      const double overlap = piece < left && i + 1 < run.size() ? 0.45 : 0;
      if (index % 2 == 0)
        dashes.emplace_back(line.pointAt(done / size), line.pointAt((done + piece + overlap) / size));
      done = piece < left ? size : done + piece;
      left -= piece;
      if (left <= 0) {
        index = (index + 1) % pattern.size();
        left = pattern[index] * pen.widthF();
      }
    }
  }
  return dashes;
}

QPolygonF plusSign() {
  const QPolygonF arm = QList<QPointF>{{0.42, -0.42}, {1.45, -0.42}, {1.45, 0.42}};
  QPolygonF sign;
  for (const int degrees : {0, 90, 180, 270})
    sign += QTransform().rotate(degrees).map(arm);
  return sign;
}

QPolygonF markerShape(Marker marker) {
  switch (marker) {
    case Marker::Square: return QList<QPointF>{{-0.88, -0.88}, {0.88, -0.88}, {0.88, 0.88}, {-0.88, 0.88}};
    case Marker::Diamond: return QList<QPointF>{{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}};
    case Marker::TriangleUp: return QList<QPointF>{{0, -1.35}, {1.17, 0.68}, {-1.17, 0.68}};
    case Marker::TriangleDown: return QList<QPointF>{{0, 1.35}, {1.17, -0.68}, {-1.17, -0.68}};
    case Marker::TriangleLeft: return QList<QPointF>{{-1.35, 0}, {0.68, 1.17}, {0.68, -1.17}};
    case Marker::Cross: return QTransform().rotate(45).map(markerShape(Marker::Plus));
    case Marker::Plus: return plusSign();
    default: break;
  }
  QPolygonF star;
  for (int i = 0; i < 10; ++i)
    star << toPoint((i % 2 == 0 ? 1.4 : 0.65) * direction(pi * i / 5 - pi / 2));
  return star;
}

}  // namespace

void strokeRun(QPainter& painter, const QPolygonF& run, const QPen& pen, Medium medium) {
  QPen used = pen;
  double size = 0;
  for (qsizetype i = 1; i < run.size(); ++i)
    size += QLineF(run[i - 1], run[i]).length();
  if (size > longestDashedRun)
    used.setStyle(Qt::SolidLine);
  painter.setBrush(Qt::NoBrush);
  // In a picture, a curve that doubles back hundreds of times would take Qt's stroker many seconds.
  const bool isOneStroke = medium == Medium::File &&
                           (size < longestOneStroke || painter.paintEngine()->type() != QPaintEngine::Raster);
  if (isOneStroke && run.size() > 3 && run.isClosed()) {
    painter.setPen(used);
    painter.drawPolygon(run.constData(), static_cast<int>(run.size()) - 1);
  } else if (isOneStroke) {
    painter.setPen(used);
    painter.drawPolyline(run);
  } else {
    // Qt fills a wide polyline as one outline, which is ten times slower than its lines one by one.
    const std::vector<QLineF> dashes = dashesAlong(run, used);
    used.setStyle(Qt::SolidLine);
    painter.setPen(used);
    painter.drawLines(dashes.data(), static_cast<int>(dashes.size()));
  }
}

void paintMarker(QPainter& painter, QPointF at, double radius, Tone tone, const Theme& theme,
                 double opacity) {
  painter.setPen(QPen(theme.page, 0.35 * theme.linePixels));
  painter.setBrush(theme.wash(theme.colour(tone), opacity));
  if (const Marker marker = patternOf(tone).marker; marker == Marker::Disc)
    painter.drawEllipse(at, radius, radius);
  else
    painter.drawPolygon(QTransform(radius, 0, 0, radius, at.x(), at.y()).map(markerShape(marker)));
}

}  // namespace rebond
