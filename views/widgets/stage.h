#pragma once

#include <QSplitter>

#include "views/render/division.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/scene_view.h"
#include "views/widgets/transport.h"

namespace rebond {

/// The middle of the window: the scene, its charts and the transport.
class Stage : public QWidget {
  Q_OBJECT

 public:
  explicit Stage(const Appearance& appearance);

  void showFrame(const std::shared_ptr<const Frame>& frame, const Scene& scene);
  /// Takes the place of the scene and its controls. Empty to bring them back.
  void showFault(const QString& message);

  SceneView& scene() const { return *scene_; }
  ChartView& charts() const { return *charts_; }
  Transport& transport() const { return *transport_; }
  /// The scene and the charts together.
  QWidget& figures() const { return *splitter_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void share();

  const Appearance& appearance_;
  SceneView* scene_;
  ChartView* charts_;
  Transport* transport_;
  QSplitter* splitter_ = new QSplitter;
  QLabel* fault_ = makeLabel("warning");
  std::shared_ptr<const Frame> frame_;
  std::optional<FigureDivision> division_;
};

}  // namespace rebond
