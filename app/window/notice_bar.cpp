#include "app/window/notice_bar.h"

#include <QBoxLayout>

namespace rebond {

NoticeBar::NoticeBar(const Appearance& appearance) {
  setProperty("surface", "notice");
  text_->setObjectName("news");
  text_->setWordWrap(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  text_->setFocusPolicy(Qt::NoFocus);
  QPushButton* dismiss = makeButton(appearance, "dismiss", [] { return tr("OK"); });
  connect(dismiss, &QPushButton::clicked, this, &NoticeBar::hide);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 6, 12, 6);
  row->addWidget(text_, 1);
  row->addWidget(dismiss);
  hide();
}

void NoticeBar::showNotice(const QString& message) {
  text_->setText(message);
  setVisible(!message.isEmpty());
}

}  // namespace rebond
