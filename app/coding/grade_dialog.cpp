#include "app/coding/grade_dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>

#include "app/coding/feedback.h"
#include "app/coding/starter.h"
#include "app/export/output_dialogs.h"
#include "app/handout/html_passage.h"
#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "lessons/text/numbers.h"
#include "views/widgets/controls.h"

namespace rebond {

namespace {

std::vector<ViewSpec> taskChoices() {
  std::vector<ViewSpec> choices;
  for (const auto& task : codeTasks())
    choices.push_back({task->id(), task->title()});
  return choices;
}

}  // namespace

GradeDialog::GradeDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      task_(rememberedChoice(session.preferences, "grade/task", taskChoices())),
      format_(rememberedChoice(
          session.preferences, "grade/format",
          {{"csv", tr("Grade book (CSV)")}, {"html", tr("Feedback (web page)")}, {"json", tr("JSON")}})) {
  session.player.pause();
  setWindowTitle(tr("Grade a class's code"));
  table_->setObjectName("grades");
  table_->setAccessibleName(windowTitle());
  table_->setHeaderLabels({tr("File"), tr("Score"), tr("Remark")});
  table_->setRootIsDecorated(false);
  table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  feedback_->setAccessibleName(tr("Feedback"));
  format_->setAccessibleName(tr("Format"));
  QLabel* sandbox = makeLabel(hasSandbox() ? "quiet" : "warning");
  sandbox->setText(hasSandbox()
                       ? tr("Each file runs in a sandbox, away from the network and from your files.")
                       : sandboxWarning());
  sandbox->setWordWrap(true);

  auto* form = new QFormLayout;
  form->addRow(tr("Task"), task_);
  auto* column = new QVBoxLayout(this);
  column->addLayout(form);
  column->addWidget(table_, 3);
  column->addWidget(feedback_, 2);
  column->addWidget(sandbox);
  column->addLayout(makeButtons());
  connect(task_, &QComboBox::currentIndexChanged, this, [this] { addFiles({}); });
  connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
    feedback_->setHtml(item && !grades_.empty()
                           ? HtmlPassage{}.of(feedbackOf(grades_.at(table_->indexOfTopLevelItem(item))))
                           : QString());
  });
  refresh();
  resize(QSize(1000, 680).boundedTo(parent->size()));
}

QLayout* GradeDialog::makeButtons() {
  auto* rows = new QVBoxLayout;
  QHBoxLayout* row = nullptr;
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
    QPushButton* button = makeButton(session_.appearance, name, [=] { return text; });
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    row->addWidget(button);
    return button;
  };
  rows->addLayout(row = new QHBoxLayout);
  add("addFiles", tr("Add files…"), [this] {
    addFiles(QFileDialog::getOpenFileNames(this, windowTitle(), QDir::homePath(), "*.py *.js *.cpp"));
  });
  add("addFolder", tr("Add a folder…"), [this] {
    if (const QString folder = QFileDialog::getExistingDirectory(this, windowTitle(), QDir::homePath());
        !folder.isEmpty())
      addFiles({folder});
  });
  add("clear", tr("Clear the list"), [this] {
    files_.clear();
    addFiles({});
  });
  row->addStretch();
  add("grade", tr("Grade"), [this] { grade(); })->setProperty("primary", true);
  rows->addLayout(row = new QHBoxLayout);
  add("starter", tr("Save the starter files…"), [this] { giveStarter(); });
  row->addStretch();
  row->addWidget(format_);
  add("save", tr("Save…"), [this] { save(); });
  add("close", tr("Close"), [this] { reject(); });
  return rows;
}

void GradeDialog::addFiles(const QStringList& paths) {
  attempt(this, [&] { files_ << codeFilesIn(paths); });
  files_.removeDuplicates();
  grades_.clear();
  refresh();
}

void GradeDialog::refresh() {
  // What all the paths begin with tells no two students apart.
  QString shared = files_.value(0).section('/', 0, -2) + '/';
  while (!std::ranges::all_of(files_, [&](const QString& file) { return file.startsWith(shared); }))
    shared = shared.section('/', 0, -3) + '/';
  table_->clear();
  for (qsizetype i = 0; i < files_.size(); ++i) {
    QStringList cells{files_[i].mid(shared.size())};
    if (!grades_.empty()) {
      grades_[i].file = cells.first();
      cells << percentText(grades_[i].score()) << summaryOf(grades_[i]).simplified();
    }
    new QTreeWidgetItem(table_, cells);
  }
  table_->setCurrentItem(table_->topLevelItem(0));
  findChild<QWidget*>("grade")->setEnabled(!files_.isEmpty());
  findChild<QWidget*>("save")->setEnabled(!grades_.empty());
}

void GradeDialog::grade() {
  withProgress(this, [this, &chosen = task()](const Progress& progress) {
    grades_ = gradeFiles(chosen, files_, 1, progress);
  });
  refresh();
}

void GradeDialog::save() {
  const QString extension = format_->currentData().toString();
  const QString path = askFileToWrite(
      this, windowTitle(), QDir(session_.preferences.exportFolder()).filePath(task().id() + '.' + extension),
      format_->currentText() + " (*." + extension + ')', extension);
  if (!path.isEmpty() && withProgress(this, [&](const Progress& progress) {
                           writeReport(grades_, path, progress);
                         }) == Outcome::Done)
    session_.preferences.setExportFolder(QFileInfo(path).path());
}

void GradeDialog::giveStarter() {
  const QString folder = QFileDialog::getExistingDirectory(this, tr("Save the starter files"),
                                                           session_.preferences.exportFolder());
  attempt(this, [&] {
    for (const CodeLanguage language : folder.isEmpty() ? std::span<const CodeLanguage>() : allCodeLanguages)
      writeTaskFolder(task(), language, folder);
  });
}

}  // namespace rebond
