#pragma once

#include <QWidget>

#include "views/widgets/appearance.h"

namespace rebond {

/// A clear sheet over the figures, for the teacher's pen and spotlight.
class Blackboard : public QWidget {
  Q_OBJECT

 public:
  /// It follows `figures`, within their parent.
  Blackboard(const Appearance& appearance, QWidget& figures);

  bool hasPen() const { return hasPen_; }
  bool hasSpotlight() const { return spotlight_.has_value(); }
  void setPen(bool on);
  void setSpotlight(bool on);
  void erase();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  void settle();

  const Appearance& appearance_;
  QWidget& figures_;
  bool hasPen_ = false;
  std::optional<QPointF> spotlight_;
  std::vector<QPolygonF> strokes_;
};

}  // namespace rebond
