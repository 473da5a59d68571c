#include "views/widgets/inspector.h"

#include <QScrollBar>

namespace rebond {

Inspector::Inspector(const Appearance& appearance)
    : appearance_(appearance), parameters_(new ParameterPanel(appearance)), code_(new CodeView(appearance)) {
  auto* content = new QWidget;
  auto* layout = new QVBoxLayout(content);
  layout->setContentsMargins(14, 14, 14, 12);
  layout->addWidget(makeHeading(appearance, [] { return tr("Parameters"); }));
  layout->addWidget(parameters_);
  layout->addLayout(tableLayout_);
  layout->addSpacing(6);
  layout->addWidget(codeHeading_);
  layout->addWidget(code_, 100);
  layout->addStretch(1);
  tableLayout_->setSpacing(0);
  setWidget(content);
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
}

void Inspector::addOnTop(QWidget* added) {
  static_cast<QVBoxLayout*>(widget()->layout())->insertWidget(0, added);
}

void Inspector::resizeEvent(QResizeEvent* event) {
  const QMargins margins = widget()->layout()->contentsMargins();
  code_->fitInto(width() - margins.left() - margins.right() - verticalScrollBar()->sizeHint().width());
  QScrollArea::resizeEvent(event);
}

void Inspector::showFrame(const Frame& frame) {
  while (tables_.size() < frame.tables.size()) {
    const auto [heading, table] = tables_.emplace_back(makeLabel("heading"), new TableView(appearance_));
    tableLayout_->addWidget(heading);
    heading->setContentsMargins(0, tables_.size() > 1 ? 8 : 0, 0, 0);
    tableLayout_->addWidget(table);
    connect(table, &TableView::partPointed, this, &Inspector::partPointed);
  }
  for (std::size_t i = 0; i < tables_.size(); ++i) {
    const auto [heading, table] = tables_[i];
    const bool isUsed = i < frame.tables.size();
    heading->setVisible(isUsed);
    table->setVisible(isUsed);
    if (isUsed) {
      heading->setText(frame.tables[i].title.toUpper());
      table->showTable(frame.tables[i]);
    }
  }
  const Listing listing = listingAt(frame.source);
  codeHeading_->setText(tr("Code").toUpper() + " · " + listing.name);
  codeHeading_->setToolTip(listing.file);
  code_->showListing(listing);
  // Many controls can push the code out of sight, where stepping through it would show nothing.
  if (std::exchange(traceStep_, frame.traceStep) != frame.traceStep && frame.traceStep > 0 &&
      code_->visibleRegion().boundingRect().height() < code_->height() / 2)
    ensureWidgetVisible(code_, 0, 0);
}

}  // namespace rebond
