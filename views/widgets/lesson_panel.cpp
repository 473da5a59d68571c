#include "views/widgets/lesson_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>

namespace rebond {

LessonPanel::LessonPanel(const Appearance& appearance, FormulaCache& formulas)
    : page_(new StepPage(appearance, formulas)),
      parameters_(new ParameterPanel(appearance, ParameterPanel::Scope::Named)),
      code_(new CodeView(appearance)),
      keys_(makeLabel(
          appearance, [] { return tr("C: controls and code · F1: keys · Esc: leave"); }, "quiet")),
      previous_(makeButton(appearance, "previous", [] { return tr("Previous"); })),
      next_(makeButton(appearance, "next", [] { return tr("Next"); })) {
  setProperty("surface", "page");
  scroll_->setWidget(page_);
  page_->setAutoFillBackground(false);
  scroll_->viewport()->setBackgroundRole(QPalette::Base);
  scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroll_->setFocusPolicy(Qt::TabFocus);
  scroll_->installEventFilter(this);
  appearance.follow(this, [this] { scroll_->setAccessibleName(tr("Lesson")); });

  next_->setProperty("primary", true);
  connect(previous_, &QPushButton::clicked, this, &LessonPanel::previousRequested);
  connect(next_, &QPushButton::clicked, this, &LessonPanel::nextRequested);
  auto* row = new QHBoxLayout(buttons_);
  row->setContentsMargins(20, 6, 20, 10);
  row->addWidget(previous_, 2);
  row->addStretch(1);
  row->addWidget(next_, 2);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(scroll_, 1);
  layout->addWidget(code_);
  layout->addWidget(parameters_);
  code_->setObjectName("stepCode");
  code_->keepLarge();
  code_->hide();
  // The code takes the room that the text leaves, and never less than a third of the panel.
  connect(
      page_, &StepPage::rebuilt, this,
      [this] {
        const int shared = scroll_->height() + (code_->isHidden() ? 0 : code_->height());
        code_->limitHeight(std::max(height() / 3, shared - page_->fullHeight() - 4));
      },
      Qt::QueuedConnection);
  parameters_->setContentsMargins(24, 6, 20, 6);
  parameters_->hide();
  connect(page_, &StepPage::readingUnfolded, this,
          [this] { scroll_->verticalScrollBar()->setValue(page_->readingTop() - 8); });
  layout->addWidget(buttons_);
  layout->addWidget(keys_);
  keys_->setContentsMargins(26, 0, 0, 6);
  keys_->setProperty("small", true);
  keys_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LessonPanel::setButtonsVisible(bool visible) {
  buttons_->setVisible(visible);
  keys_->setVisible(!visible);
}

void LessonPanel::showStep(const StepContent& content) {
  page_->showStep(content);
  if (content.index != content_.index || content.folder.path() != content_.folder.path() ||
      (content.isExercise && content.answers.empty() && !content_.answers.empty()))
    scroll_->verticalScrollBar()->setValue(0);
  else if (content.answers.size() > content_.answers.size() && page_->explanationBottom() > 0)
    scroll_->verticalScrollBar()->setValue(
        std::max(scroll_->verticalScrollBar()->value(),
                 std::min(page_->explanationBottom() + 8 - scroll_->viewport()->height(),
                          page_->explainedCardTop() - 8)));
  content_ = content;
  previous_->setEnabled(content.index > 0);
  next_->setText(content.index + 1 != content.count ? tr("Next") : tr("Finish"));
}

bool LessonPanel::hasMoreBelow() const {
  const QScrollBar* bar = scroll_->verticalScrollBar();
  return isVisible() && bar->maximum() - bar->value() >= 12;
}

bool LessonPanel::scrollOn() {
  QScrollBar* bar = scroll_->verticalScrollBar();
  if (!hasMoreBelow())
    return false;
  bar->setValue(bar->value() + 4 * bar->pageStep() / 5);
  return true;
}

bool LessonPanel::eventFilter(QObject* watched, QEvent* event) {
  if (watched == scroll_ && event->type() == QEvent::Resize) {
    code_->fitInto(width());
    page_->fitInto(scroll_->size() - QSize(4, 2));  // the page's margin leaves room for the scroll bar
  }
  return false;
}

}  // namespace rebond
