#pragma once

#include <map>

#include <QPaintDevice>
#include <QPaintEngine>

namespace rebond {

/// Writes what is painted on it as one TikZ picture. Text becomes nodes, set in the document's own font.
class TikzDevice : public QPaintDevice, private QPaintEngine {
 public:
  explicit TikzDevice(QSizeF pixels);
  /// The device that a painter draws on, if it is one of these.
  static TikzDevice* of(const QPainter& painter) { return dynamic_cast<TikzDevice*>(painter.device()); }

  /// For \input.
  QString picture() const;
  /// Several become Beamer's overlays.
  static QByteArray fileOf(const QStringList& pictures);

  /// `at` is the middle of the text's height, and its left end, middle or right end.
  void writeText(QPointF at, Qt::Alignment alignment, const QString& text, const QFont& font,
                 const QColor& colour);
  /// For the chart adapter.
  void writeTex(QPointF at, Qt::Alignment alignment, const QString& tex, const QFont& font,
                const QColor& colour);
  void writeAxis(const QString& environment);
  QString pointOf(QPointF pixel) const;
  QString colourOf(const QColor& colour);
  QString styleOf(const QPen& pen);
  static QString lengthOf(double pixels);
  static QString fontOf(const QFont& font);

  QPaintEngine* paintEngine() const override { return engine_; }

 protected:
  int metric(PaintDeviceMetric metric) const override;

 private:
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawPath(const QPainterPath& path) override;
  using QPaintEngine::drawEllipse;
  using QPaintEngine::drawPolygon;
  void drawEllipse(const QRectF& box) override;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {
  }  // sprites come as polygons
  void writePath(const QString& path, bool isFilled);

  QPaintEngine* engine_ = this;
  QSizeF size_;
  QString body_;
  std::map<QRgb, QString> colours_;
};

}  // namespace rebond
