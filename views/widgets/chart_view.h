#pragma once

#include <QWidget>

#include "views/figure/frame.h"
#include "views/render/chart_painter.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// A frame's charts, stacked on one time axis, with a cursor, a read-out under the pointer, zoom and pan.
class ChartView : public QWidget {
  Q_OBJECT

 public:
  explicit ChartView(const Appearance& appearance);

  void showFrame(std::shared_ptr<const Frame> frame);
  void fit();

  /// Of a chart that the user has zoomed or panned.
  std::optional<Framing> chosenFraming(const QString& view) const;
  const Camera& camera(std::size_t chart) const { return panes_.at(chart).camera; }
  /// The lines of the read-out at a pixel: the time, then each curve's value.
  std::vector<Phrase> readOutAt(QPointF pixel) const;

  std::optional<Camera> firstCamera() const {
    return panes_.empty() ? std::nullopt : std::optional(panes_.front().camera);
  }

 signals:
  void arranged();
  void timeChosen(double seconds);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  struct Pane {
    Plot plot;
    ChartPlacement placement;
    Camera camera;
    QPixmap picture;  ///< Kept while only the cursor moves. Null when it must be painted again.
  };
  struct Gesture {
    std::size_t pane = 0;
    QPointF pressedAt;
    Camera camera;
    bool scrubs = false;
    bool hasMoved = false;
  };

  void arrange();
  std::optional<std::size_t> paneAt(QPointF pixel) const;
  bool isOnCursor(std::size_t pane, QPointF pixel) const;
  void look(std::size_t pane, const Camera& camera);
  void paintReadOut(QPainter& painter, QPointF pointer) const;

  const Appearance& appearance_;
  std::shared_ptr<const Frame> frame_;
  std::vector<Pane> panes_;
  std::map<QString, Interval> chosenX_;  ///< By the axis's title, so that charts against time move together.
  std::map<QString, Interval> chosenY_;
  std::optional<QPointF> pointer_;
  std::optional<Gesture> gesture_;
};

}  // namespace rebond
