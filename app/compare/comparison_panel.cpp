#include "app/compare/comparison_panel.h"

#include "views/labs/registry.h"

namespace rebond {
namespace {

void nameButton(QPushButton* button, QString text) {
  text.remove(subscriptMark);
  button->setAccessibleName(text);
  button->setText(text.replace('&', "&&"));
}

}  // namespace

ComparisonPanel::ComparisonPanel(Session& session, const QList<QAction*>& sources)
    : session_(session), measure_(makeButton(session.appearance, "measure", [] { return tr("Data"); })) {
  measure_->setMenu(new QMenu(measure_));
  measure_->menu()->addActions(sources);
  measure_->setProperty("compact", true);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(commandButton(
      "keep", [] { return tr("Keep"); },
      [] { return tr("Keep these curves, then change anything to compare."); }));
  buttons->addWidget(commandButton(
      "vary", [] { return tr("Vary…"); }, [] { return tr("Draw one run for each of several values."); }));
  buttons->addWidget(measure_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  layout->addLayout(buttons);
  layout->addLayout(lines_);
  data_ = addLine([this] { emit commanded("forgetData"); });
  data_.name->setObjectName("adjust");
  connect(data_.name, &QPushButton::clicked, this, [this] { emit commanded("adjust"); });
  QPushButton* fit = commandButton(
      "fitModel", [] { return tr("Fit…"); },
      [] { return tr("Find the parameters that match the measurements."); });
  fit->setProperty("primary", true);
  static_cast<QHBoxLayout*>(data_.whole->layout())->insertWidget(1, fit);
  connect(&session.document, &Document::sceneChanged, this, &ComparisonPanel::refresh);
  session.appearance.follow(this, [this] { refresh(); });
}

QPushButton* ComparisonPanel::commandButton(const char* name, const Wording& text, const Wording& tip) {
  QPushButton* button = makeButton(session_.appearance, name, text);
  button->setProperty("compact", true);
  session_.appearance.follow(button, [=] { button->setToolTip(tip()); });
  connect(button, &QPushButton::clicked, this, [=, this] { emit commanded(name); });
  return button;
}

ComparisonPanel::Line ComparisonPanel::addLine(const std::function<void()>& remove) {
  const Line line{new QWidget, new QPushButton};
  line.name->setProperty("entry", true);
  line.name->setFocusPolicy(Qt::TabFocus);
  line.name->setCursor(Qt::PointingHandCursor);
  line.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QToolButton* cross = makeIconButton(session_.appearance, "remove", [] { return tr("Remove"); });
  cross->setProperty("entry", true);
  connect(cross, &QToolButton::clicked, this, remove);
  auto* row = new QHBoxLayout(line.whole);
  row->setContentsMargins({});
  row->addWidget(line.name, 1);
  row->addWidget(cross);
  lines_->addWidget(line.whole);
  return line;
}

void ComparisonPanel::refresh() {
  const SavedScene& saved = session_.document.saved();
  if (!session_.document.isOpen() || !session_.document.frame())
    return;
  const LabSpec& lab = specOf(saved.scene);
  setHidden(session_.document.frame()->charts.empty() && saved.kept.empty() && !lab.measuring);
  measure_->setVisible(lab.measuring.has_value());
  data_.whole->setVisible(saved.data.has_value());
  if (saved.data) {
    nameButton(data_.name, saved.data->name + "…");
    data_.name->setToolTip(tr("Choose the columns, the axes, the origin or a stretch of time."));
  }
  while (runs_.size() < saved.kept.size()) {
    const auto run = static_cast<int>(runs_.size());
    runs_.push_back(addLine([=, this] { emit runRemoved(run); }));
    runs_.back().name->setObjectName(QString("run%1").arg(run + 1));
    connect(runs_.back().name, &QPushButton::clicked, this, [=, this] { emit runChosen(run); });
  }
  const std::vector<ShownRun> shown = saved.kept.empty() ? std::vector<ShownRun>() : shownRuns(saved, lab);
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    runs_[i].whole->setVisible(i < saved.kept.size());
    if (i >= saved.kept.size())
      continue;
    nameButton(runs_[i].name, shown[i + 1].isRepeat ? tr("Kept. Now change something.") : shown[i + 1].name);
    runs_[i].name->setToolTip(tr("Work on this run, and keep the other."));
  }
}

}  // namespace rebond
