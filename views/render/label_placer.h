#pragma once

#include <optional>
#include <vector>

#include <QLineF>
#include <QPolygonF>

namespace rebond {

/// Finds each label a place near its anchor: inside the view, never on another label, and off the lines
/// where it can. All in pixels.
class LabelPlacer {
 public:
  LabelPlacer(const QRectF& view, double clearance) : view_(view), clearance_(clearance) {}

  /// `weight` is how much worse it is to cover this than a faint line.
  void avoid(const QPolygonF& run, double width, double weight);
  void reserve(const QRectF& box) { taken_.push_back(box); }

  /// `towards` is a unit vector, or zero to centre the label. An optional label only takes a clear place.
  std::optional<QRectF> place(QPointF anchor, QSizeF size, QPointF towards, bool optional);

  /// The weight of the lines that a box covers, counted until it is as bad as can be.
  double clutterIn(const QRectF& box) const;

  /// The box that stands `distance` away from the anchor.
  static QRectF boxBeside(QPointF anchor, QSizeF size, QPointF towards, double distance);

 private:
  struct Obstacle {
    QLineF line;
    double halfWidth;
    double weight;
  };

  QRectF view_;
  double clearance_;
  std::vector<Obstacle> obstacles_;
  std::vector<QRectF> taken_;
};

}  // namespace rebond
