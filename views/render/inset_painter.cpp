#include "views/render/inset_painter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextBlock>

namespace rebond {
namespace {

constexpr int itemProperty = QTextFormat::UserProperty;
constexpr int scaleProperty = QTextFormat::UserProperty + 2;  // pixels to the formula's unit
constexpr int depthProperty = QTextFormat::UserProperty + 3;  // absent from a displayed formula
constexpr int punctuationProperty = QTextFormat::UserProperty + 4;
constexpr double formulaXHeight = 442;  // in the formula's units

/// The formula's box about its baseline, in pixels: as tall in its small letters as the text, unless it must
/// shrink to fit the line.
QRectF formulaBox(const QSvgRenderer& formula, const QTextDocument& document, const QTextFormat& format) {
  const QRectF units = formula.viewBoxF();
  const double scale = std::min(format.doubleProperty(scaleProperty),
                                std::max(document.textWidth() - 2, 1.0) / std::max(units.width(), 1.0));
  return {0, scale * units.top(), scale * units.width(), scale * units.height()};
}

}  // namespace

QTextCharFormat InsetPainter::add(Item item, QTextCharFormat format) {
  format.setObjectType(objectType);
  format.setProperty(itemProperty, static_cast<int>(items_.size()));
  items_.push_back(std::move(item));
  return format;
}

QTextCharFormat InsetPainter::addFormula(QByteArray svg, const QColor& colour, bool isDisplayed,
                                         const QString& punctuation, QTextCharFormat around) {
  around.setProperty(punctuationProperty, punctuation);
  around.setForeground(colour);
  auto formula = std::make_unique<QSvgRenderer>(svg.replace("currentColor", colour.name().toLatin1()));
  const double scale = 0.9 * QFontMetricsF(around.font()).xHeight() / formulaXHeight;
  around.setProperty(scaleProperty, scale);
  if (!isDisplayed)
    around.setProperty(depthProperty, scale * formula->viewBoxF().bottom());
  return add(std::move(formula), around);
}

QTextCharFormat InsetPainter::addPicture(QImage picture, double tallest, QTextCharFormat around) {
  return add(FittedPicture{std::move(picture), tallest}, std::move(around));
}

QTextCharFormat InsetPainter::addMarker(const QString& number, double width, QTextCharFormat around) {
  return add(Marker{number, width}, std::move(around));
}

double InsetPainter::depthOf(const QTextFormat& format) {
  return format.doubleProperty(depthProperty);
}

// An object stands on the baseline. A formula in the line only claims the room above it.
QSizeF InsetPainter::intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) {
  const Item& item = items_.at(format.intProperty(itemProperty));
  if (const auto* marker = std::get_if<Marker>(&item))
    return {marker->width, QFontMetricsF(format.toCharFormat().font()).ascent()};
  if (const auto* picture = std::get_if<FittedPicture>(&item)) {
    const QSizeF size = picture->image.deviceIndependentSize();
    const double room = document->textWidth() - document->findBlock(position).blockFormat().leftMargin() - 2;
    return size * std::min({1.0, room / size.width(), picture->tallest / size.height()});
  }
  const QRectF box = formulaBox(*std::get<0>(item), *document, format);
  if (!format.hasProperty(depthProperty))
    return box.size();
  const QFontMetricsF text(format.toCharFormat().font());
  return {box.width() + text.horizontalAdvance(format.stringProperty(punctuationProperty)),
          std::max(-box.top(), text.ascent())};
}

void InsetPainter::drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int /*position*/,
                              const QTextFormat& format) {
  const Item& item = items_.at(format.intProperty(itemProperty));
  painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  if (const auto* picture = std::get_if<FittedPicture>(&item)) {
    painter->drawImage(box, picture->image);
    return;
  }
  painter->setFont(format.toCharFormat().font());
  painter->setPen(format.foreground().color());
  if (const auto* marker = std::get_if<Marker>(&item)) {
    const QFontMetricsF type(painter->font());
    const double radius = 0.3 * type.xHeight();
    painter->setBrush(painter->pen().color());
    if (marker->number.isEmpty())
      painter->drawEllipse(box.bottomRight() - QPointF(4 * radius, type.xHeight() / 2), radius, radius);
    else
      painter->drawText(box.bottomRight() - QPointF(type.horizontalAdvance(marker->number + ' '), 0),
                        marker->number);
    return;
  }
  QSvgRenderer& formula = *std::get<0>(item);
  const QRectF placed = formulaBox(formula, *document, format).translated(box.bottomLeft());
  formula.render(painter, format.hasProperty(depthProperty) ? placed : box);
  painter->drawText(QPointF(placed.right(), box.bottom()), format.stringProperty(punctuationProperty));
}

}  // namespace rebond
