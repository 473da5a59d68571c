#include "views/render/plain_text.h"

#include <QCache>
#include <QTextLayout>

#include "views/figure/drawing.h"
#include "views/render/tikz_device.h"

namespace rebond {
namespace {

/// Shaping text is slow, and every frame measures much the same labels.
double advanceOf(const QString& text, const QFont& font) {
  thread_local QCache<std::pair<QString, QFont>, double> known(2'000);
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

}  // namespace rebond
