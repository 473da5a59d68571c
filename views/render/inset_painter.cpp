#include "views/render/inset_painter.h"

#include <QFontMetricsF>
#include <QPainter>

namespace rebond {
namespace {

constexpr int itemProperty = QTextFormat::UserProperty;
constexpr double formulaXHeight = 442;  // in the formula's units

/// The formula's box about its baseline, in pixels: as tall in its small letters as the text, unless it must
/// shrink to fit the line.
QRectF formulaBox(const QSvgRenderer& formula, const QTextDocument& document, const QTextFormat& format) {
  const QRectF units = formula.viewBoxF();
  const double matched = 0.95 * QFontMetricsF(format.toCharFormat().font()).xHeight() / formulaXHeight;
  const double scale =
      std::min(matched, std::max(document.textWidth() - 2, 1.0) / std::max(units.width(), 1.0));
  return {0, scale * units.top(), scale * units.width(), scale * units.height()};
}

/// Qt centres an object this far above the baseline. It has no way to give one a depth of its own.
double centreHeight(const QTextFormat& format) {
  return QFontMetrics(format.toCharFormat().font()).xHeight() / 4.0;
}

}  // namespace

QTextCharFormat InsetPainter::add(Item item, QTextCharFormat format) {
  format.setObjectType(objectType);
  format.setProperty(itemProperty, static_cast<int>(items_.size()));
  items_.push_back(std::move(item));
  return format;
}

QTextCharFormat InsetPainter::addFormula(QByteArray svg, const QColor& colour, QTextCharFormat around) {
  around.setVerticalAlignment(QTextCharFormat::AlignMiddle);
  return add(std::make_unique<QSvgRenderer>(svg.replace("currentColor", colour.name().toLatin1())), around);
}

QTextCharFormat InsetPainter::addPicture(QImage picture, QTextCharFormat around) {
  return add(std::move(picture), std::move(around));
}

QSizeF InsetPainter::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format) {
  const Item& item = items_.at(format.intProperty(itemProperty));
  if (const auto* picture = std::get_if<QImage>(&item)) {
    const QSizeF size = picture->deviceIndependentSize();
    return size * std::min(1.0, (document->textWidth() - 2) / size.width());
  }
  const QRectF box = formulaBox(*std::get<0>(item), *document, format).translated(0, centreHeight(format));
  return {box.width(), 2 * std::max(-box.top(), box.bottom())};
}

void InsetPainter::drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int /*position*/,
                              const QTextFormat& format) {
  const Item& item = items_.at(format.intProperty(itemProperty));
  painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  if (const auto* picture = std::get_if<QImage>(&item)) {
    painter->drawImage(box, *picture);
    return;
  }
  QSvgRenderer& formula = *std::get<0>(item);
  formula.render(
      painter,
      formulaBox(formula, *document, format).translated(box.left(), box.center().y() + centreHeight(format)));
}

}  // namespace rebond
