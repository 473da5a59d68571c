#include "views/widgets/transport.h"

#include <QAccessible>
#include <QBoxLayout>

#include "lessons/text/numbers.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

/// It takes the width that it is given. QLabel would set each new text at several widths to find one it
/// likes.
class Caption : public QLabel {
 public:
  QSize sizeHint() const override { return minimumSize(); }
  QSize minimumSizeHint() const override { return minimumSize(); }
};

}  // namespace

Transport::Transport(const Appearance& appearance) : appearance_(appearance), caption_(new Caption) {
  setProperty("surface", "foot");
  caption_->setObjectName("caption");
  caption_->setTextFormat(Qt::RichText);
  notice_->setObjectName("notice");
  for (QLabel* label : {caption_, notice_}) {
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
  }
  notice_->hide();

  QPushButton* cancel = makeButton(appearance, "cancelRun", [] { return tr("Stop here"); });
  connect(cancel, &QPushButton::clicked, this, &Transport::cancelRequested);
  auto* computing = new QHBoxLayout(computing_);
  computing->setContentsMargins({});
  computing->addWidget(makeLabel(appearance, [] { return tr("Computing the run…"); }));
  computing->addWidget(progress_, 1);
  computing->addWidget(cancel);
  computing_->hide();

  controls_ = makeControls();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(16, 6, 16, 10);
  layout->setSpacing(4);
  for (QWidget* widget : std::initializer_list<QWidget*>{caption_, notice_, computing_, controls_})
    layout->addWidget(widget);
  appearance.follow(this, [this] { restyle(); });
}

QWidget* Transport::makeControls() {
  QToolButton* back = makeIconButton(appearance_, "back", [] { return tr("Step back"); });
  QToolButton* forward = makeIconButton(appearance_, "forward", [] { return tr("Step forward"); });
  play_ = makeIconButton(appearance_, "play", [] { return tr("Play or pause"); });
  play_->setProperty("primary", true);
  back->setAutoRepeat(true);
  forward->setAutoRepeat(true);
  scrubber_->setObjectName("scrubber");
  speed_->setObjectName("speed");
  speed_->setFocusPolicy(Qt::TabFocus);
  speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  for (const double speed : speeds)
    speed_->addItem({}, speed);
  speed_->setCurrentIndex(speed_->findData(1.0));
  position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  connect(back, &QToolButton::clicked, this, &Transport::backRequested);
  connect(forward, &QToolButton::clicked, this, &Transport::forwardRequested);
  connect(play_, &QToolButton::clicked, this, &Transport::playRequested);
  connect(scrubber_, &QSlider::valueChanged, this, &Transport::scrubbed);
  connect(speed_, &QComboBox::currentIndexChanged, this,
          [this] { emit speedChosen(speed_->currentData().toDouble()); });

  auto* controls = new QWidget;
  auto* row = new QHBoxLayout(controls);
  row->setContentsMargins({});
  for (QWidget* widget : std::initializer_list<QWidget*>{back, play_, forward, scrubber_, position_, speed_})
    row->addWidget(widget, widget == scrubber_ ? 1 : 0);
  return controls;
}

void Transport::restyle() {
  const Theme& theme = appearance_.theme();
  caption_->setStyleSheet(QString("font-size: %1px; font-weight: 500").arg(theme.em(1.05)));
  caption_->setMinimumHeight(theme.em(2.7));  // two lines, so that the scene does not jump from step to step
  position_->setMinimumWidth(appearance_.panelTheme().em(6));
  scrubber_->setAccessibleName(tr("Moment"));
  progress_->setAccessibleName(tr("Computing the run…"));
  speed_->setAccessibleName(tr("Playing speed"));
  speed_->setToolTip(speed_->accessibleName());
  for (int i = 0; i < speed_->count(); ++i)
    speed_->setItemText(i, "× " + significant(speed_->itemData(i).toDouble()));
  showPlaying(isPlaying_);
}

void Transport::showStatus(const Status& status) {
  constexpr QChar wordJoiner(0x2060);  // so that m/s stays whole
  caption_->setText(toHtml(QString(status.caption).replace('/', QString('/') + wordJoiner))
                        .replace(" = ", unbroken(" = ")));
  if (const QString spoken = QString(status.caption).remove(subscriptMark);
      spoken != caption_->accessibleName() && !isPlaying_)
    caption_->setAccessibleName(spoken);
  position_->setText(status.position);
  const QSignalBlocker blocker(scrubber_);
  scrubber_->setRange(0, status.last);
  scrubber_->setValue(status.index);
}

void Transport::showPlaying(bool isPlaying) {
  isPlaying_ = isPlaying;
  play_->setIcon(appearance_.icon(isPlaying ? "pause" : "play", appearance_.theme().onAccent));
}

void Transport::showNotice(const QString& notice) {
  notice_->setText(notice);
  notice_->setVisible(!notice.isEmpty());
  if (!notice.isEmpty()) {
    QAccessibleEvent alert(notice_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
  }
}

void Transport::showProgress(double fraction) {
  progress_->setValue(qRound(100 * fraction));
  computing_->setVisible(fraction < 1);
}

}  // namespace rebond
