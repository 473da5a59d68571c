#include "views/widgets/cross_fade.h"

#include <QPainter>

namespace rebond {

CrossFade::CrossFade(QWidget& under) : QWidget(&under) {
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
  constexpr int milliseconds = 300;
  opacity_.setStartValue(1.0);
  opacity_.setEndValue(0.0);
  opacity_.setDuration(milliseconds);
  connect(&opacity_, &QVariantAnimation::valueChanged, this, [this] { update(); });
  connect(&opacity_, &QVariantAnimation::finished, this, [this] {
    hide();
    before_ = {};
  });
}

void CrossFade::remember() {
  opacity_.stop();
  hide();
  before_ = parentWidget()->grab();
}

void CrossFade::start() {
  if (before_.isNull())
    return;
  setGeometry(parentWidget()->rect());
  raise();
  show();
  opacity_.start();
}

void CrossFade::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setOpacity(opacity_.currentValue().toDouble());
  painter.drawPixmap(0, 0, before_);
}

}  // namespace rebond
