#include "views/widgets/stage.h"

#include <QBoxLayout>

namespace rebond {

Stage::Stage(const Appearance& appearance)
    : scene_(new SceneView(appearance)),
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
}

void Stage::showFrame(const std::shared_ptr<const Frame>& frame, const Scene& scene) {
  charts_->setVisible(!frame->charts.empty());
  // The user's own division stays for as long as the arrangement does.
  const std::pair arrangement(frame->arrangement, frame->arrangement == Arrangement::StripAbove
                                                      ? frame->drawing.margin.size()
                                                      : frame->charts.size());
  if (arranged_ != arrangement) {
    arranged_ = arrangement;
    const int share = qRound(100 * sceneShare(frame->arrangement, frame->drawing, frame->charts));
    splitter_->setOrientation(isBeside(frame->arrangement) ? Qt::Horizontal : Qt::Vertical);
    splitter_->setSizes({100 * share, 100 * (100 - share)});
  }
  scene_->showFrame(frame, scene);
  charts_->showFrame(frame);
}

void Stage::showFault(const QString& message) {
  fault_->setText(message);
  fault_->setVisible(!message.isEmpty());
  splitter_->setVisible(message.isEmpty());
  transport_->setVisible(message.isEmpty());
}

}  // namespace rebond
