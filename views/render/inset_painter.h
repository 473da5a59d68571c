#pragma once

#include <memory>
#include <variant>

#include <QImage>
#include <QSvgRenderer>
#include <QTextObjectInterface>

namespace rebond {

/// Sizes and draws the formulas, pictures and list markers of a text document.
class InsetPainter : public QObject, public QTextObjectInterface {
  Q_OBJECT
  Q_INTERFACES(QTextObjectInterface)

 public:
  static constexpr int objectType = QTextFormat::UserObject + 1;

  // Each gives the format of the character that stands for it. Qt may break a line after any object, so a
  // formula draws the punctuation that follows it.
  QTextCharFormat addFormula(QByteArray svg, const QColor& colour, bool isDisplayed,
                             const QString& punctuation, QTextCharFormat around);
  QTextCharFormat addPicture(QImage picture, double tallest, QTextCharFormat around);
  /// What stands before an item of a list: its number, or a bullet if that is empty.
  QTextCharFormat addMarker(const QString& number, double width, QTextCharFormat around);

  /// How far a formula in the line hangs below the baseline, in pixels. Qt makes no room for it.
  static double depthOf(const QTextFormat& format);

  QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
  void drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int position,
                  const QTextFormat& format) override;

 private:
  struct Marker {
    QString number;
    double width;
  };
  struct FittedPicture {
    QImage image;
    double tallest;
  };
  using Item = std::variant<std::unique_ptr<QSvgRenderer>, FittedPicture, Marker>;
  QTextCharFormat add(Item item, QTextCharFormat format);

  std::vector<Item> items_;
};

}  // namespace rebond
