#include "views/widgets/stage.h"

#include <QBoxLayout>

namespace rebond {

Stage::Stage(const Appearance& appearance)
    : appearance_(appearance),
      scene_(new SceneView(appearance)),
      charts_(new ChartView(appearance)),
      transport_(new Transport(appearance)) {
  splitter_->setHandleWidth(1);
  splitter_->setChildrenCollapsible(false);
  splitter_->addWidget(scene_);
  splitter_->addWidget(charts_);
  fault_->setObjectName("fault");
  fault_->setAlignment(Qt::AlignCenter);
  fault_->setWordWrap(true);
  fault_->setMargin(32);
  fault_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  fault_->hide();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(splitter_, 1);
  layout->addWidget(fault_, 1);
  layout->addWidget(transport_);
  connect(scene_, &SceneView::gestureEnded, this, &Stage::share);
  connect(charts_, &ChartView::arranged, this, [this] {
    const bool isLevel = frame_ && division_ && division_->isBeside && !frame_->charts.empty() &&
                         frame_->charts.front().view == frame_->drawing.heightChart;
    scene_->keepLevelWith(isLevel ? charts_->firstCamera() : std::nullopt);
  });
}

void Stage::showFrame(const std::shared_ptr<const Frame>& frame, const Scene& scene) {
  charts_->setVisible(!frame->charts.empty());
  frame_ = frame;
  if (!scene_->isDragging())
    share();
  charts_->showFrame(frame);
  scene_->showFrame(frame, scene);
}

void Stage::share() {
  if (!frame_)
    return;
  // The user's own division stays for as long as the one that is called for does.
  const FigureDivision wanted =
      divide(frame_->arrangement, frame_->drawing, frame_->charts, splitter_->size(), appearance_.theme());
  if (std::exchange(division_, wanted) == wanted)
    return;
  const int share = qRound(100 * wanted.share);
  splitter_->setOrientation(wanted.isBeside ? Qt::Horizontal : Qt::Vertical);
  splitter_->setSizes({100 * share, 100 * (100 - share)});
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
  share();
}

void Stage::showFault(const QString& message) {
  fault_->setText(message);
  fault_->setVisible(!message.isEmpty());
  splitter_->setVisible(message.isEmpty());
  transport_->setVisible(message.isEmpty());
}

}  // namespace rebond
