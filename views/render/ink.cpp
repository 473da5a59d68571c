#include "views/render/ink.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QTextLayout>

#include "lessons/format/numbers.h"
#include "model/core/rounding.h"
#include "views/render/camera.h"
#include "views/render/tikz_device.h"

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

QPolygonF markerShape(Marker marker) {
  switch (marker) {
    case Marker::Square: return QList<QPointF>{{-0.88, -0.88}, {0.88, -0.88}, {0.88, 0.88}, {-0.88, 0.88}};
    case Marker::Diamond: return QList<QPointF>{{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}};
    case Marker::TriangleUp: return QList<QPointF>{{0, -1.35}, {1.17, 0.68}, {-1.17, 0.68}};
    case Marker::TriangleDown: return QList<QPointF>{{0, 1.35}, {1.17, -0.68}, {-1.17, -0.68}};
    default: break;
  }
  QPolygonF star;
  for (int i = 0; i < 10; ++i)
    star << toPoint((i % 2 == 0 ? 1.4 : 0.65) * direction(pi * i / 5 - pi / 2));
  return star;
}

/// Shaping text is slow, and every frame measures much the same labels.
double advanceOf(const QString& text, const QFont& font) {
  static QCache<std::pair<QString, QFont>, double> known(2'000);
  if (const double* advance = known.object({text, font}))
    return *advance;
  const double advance = QFontMetricsF(font).horizontalAdvance(text);
  known.insert({text, font}, new double(advance));
  return advance;
}

/// Calls `piece(text, font, drop)` for each stretch of ordinary or subscript text.
template <class Piece>
void forEachPiece(const QString& text, const QFont& font, const Piece& piece) {
  const QStringList parts = text.split(subscriptMark);
  piece(parts.first(), font, 0.0);
  for (const QString& part : parts.sliced(1)) {
    QFont small = font;
    small.setPixelSize(
        std::max(qRound(0.78 * font.pixelSize()), std::min(font.pixelSize(), smallestTypePixels)));
    piece(part.left(1), small, 0.2 * font.pixelSize());
    piece(part.mid(1), font, 0.0);
  }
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

void paintMarker(QPainter& painter, QPointF at, double radius, Role role, const Theme& theme,
                 double opacity) {
  painter.setPen(QPen(theme.page, 0.35 * theme.linePixels));
  painter.setBrush(theme.wash(theme.colour(role), opacity));
  if (markerOf(role) == Marker::Disc)
    painter.drawEllipse(at, radius, radius);
  else
    painter.drawPolygon(QTransform(radius, 0, 0, radius, at.x(), at.y()).map(markerShape(markerOf(role))));
}

QSizeF textSize(const QString& text, const QFont& font) {
  if (text.contains('\n')) {
    const QSizeF rest = textSize(text.section('\n', 1), font);
    const QSizeF first = textSize(text.section('\n', 0, 0), font);
    return {std::max(first.width(), rest.width()), first.height() + rest.height()};
  }
  QSizeF size(0, 1.2 * font.pixelSize());
  forEachPiece(text, font, [&](const QString& piece, const QFont& used, double) {
    size.rwidth() += advanceOf(piece, used);
  });
  return size;
}

void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               const QFont& font, const QColor& colour) {
  if (text.contains('\n')) {
    const QStringList lines = text.split('\n');
    QRectF row(box.topLeft(), QSizeF(box.width(), box.height() / static_cast<double>(lines.size())));
    for (const QString& line : lines) {
      paintText(painter, row, alignment, line, font, colour);
      row.translate(0, row.height());
    }
    return;
  }
  if (TikzDevice* tikz = TikzDevice::of(painter)) {  // TeX's letters have other widths
    const double share =
        alignment.testFlag(Qt::AlignLeft) ? 0 : (alignment.testFlag(Qt::AlignRight) ? 1 : 0.5);
    tikz->writeText({box.left() + share * box.width(), box.center().y()}, alignment, text, font, colour);
    return;
  }
  QPointF at(box.left(), box.center().y() + 0.36 * font.pixelSize());
  if (!alignment.testFlag(Qt::AlignLeft))
    at.rx() += (box.width() - textSize(text, font).width()) * (alignment.testFlag(Qt::AlignRight) ? 1 : 0.5);
  painter.setPen(colour);
  forEachPiece(text, font, [&](const QString& piece, const QFont& used, double drop) {
    painter.setFont(used);
    painter.drawText(at + QPointF(0, drop), piece);
    if (piece.size() < text.size())
      at.rx() += advanceOf(piece, used);
  });
}

QString wrapped(const QString& text, const QFont& font, double width, int mostLines) {
  if (textSize(text, font).width() <= width)
    return text;
  QTextLayout layout(QString(text).replace('/', 't'),
                     font);  // a letter about as wide, so that m/s stays whole
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(option);
  layout.beginLayout();
  QStringList lines;
  for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < mostLines;
       line = layout.createLine()) {
    line.setLineWidth(width);
    lines << (lines.size() + 1 < mostLines
                  ? text.mid(line.textStart(), line.textLength()).trimmed()
                  : QFontMetricsF(font).elidedText(text.mid(line.textStart()), Qt::ElideRight, width));
  }
  layout.endLayout();
  return lines.join('\n');
}

QString toHtml(const QString& text) {
  QString html;
  QFont font;
  font.setPixelSize(10);
  forEachPiece(text, font, [&](const QString& piece, const QFont&, double drop) {
    html += drop > 0 ? "<sub>" + piece.toHtmlEscaped() + "</sub>" : piece.toHtmlEscaped();
  });
  return html;
}

double paintLegend(QPainter* painter, const QRectF& box, const std::vector<Phrase>& entries, Swatch swatch,
                   const Theme& theme) {
  const QFont font = theme.font(TextSize::Small);
  const double sample = (swatch == Swatch::Marker ? 5 : 18) * theme.linePixels;
  const double rowHeight = 1.4 * theme.textPixels;
  QPointF at = box.topLeft();
  for (const Phrase& entry : entries) {
    const double width = sample + 0.4 * theme.textPixels + textSize(entry.text, font).width();
    if (at.x() > box.left() && at.x() + width > box.right())
      at = {box.left(), at.y() + rowHeight};
    if (painter) {
      const QPointF start = at + QPointF(0, rowHeight / 2);
      if (swatch != Swatch::Marker)
        strokeRun(*painter, {start, start + QPointF(sample, 0)}, theme.pen({entry.role, Stroke::Curve}),
                  Medium::File);
      if (swatch == Swatch::Marker || (swatch == Swatch::LineAndMarker && entry.role != Role::Exact))
        paintMarker(*painter, start + QPointF(sample / 2, 0), 2.1 * theme.linePixels, entry.role, theme);
      paintText(*painter, {at + QPointF(sample + 0.4 * theme.textPixels, 0), QSizeF(0, rowHeight)},
                Qt::AlignLeft, entry.text, font, theme.textColour());
    }
    at.rx() += width + 1.2 * theme.textPixels;
  }
  return entries.empty() ? 0 : at.y() + rowHeight - box.top();
}

std::vector<Graduation> graduate(Interval range, double pixels, double spacing) {
  std::vector<Graduation> marks;
  const double step = roundStep(range.size() * std::min(0.35, spacing / std::max(pixels, 1.0)));
  if (!(step > 0) || !std::isfinite(step))
    return marks;
  const int stepPower = static_cast<int>(std::floor(std::log10(step) + 1e-9));
  const double largest = std::max(-range.min, range.max);
  const double first = std::ceil(range.min / step - 1e-6);
  for (int i = 0; i < 1000 && (first + i) * step <= range.max + 1e-6 * step; ++i) {
    const double value = (first + i) * step;
    const int digits = static_cast<int>(std::floor(std::log10(largest))) - stepPower + 1;
    marks.push_back({value, largest >= 1e6 || largest < 1e-4 ? significant(value, digits)
                                                             : fixed(value, std::max(0, -stepPower))});
  }
  return marks;
}

}  // namespace rebond
