#include "app/exercises/paper_dialog.h"

#include <QDir>
#include <QFormLayout>

#include "app/exercises/paper_files.h"
#include "app/export/export.h"
#include "app/export/output_dialogs.h"
#include "app/handout/pages.h"
#include "app/window/prompts.h"
#include "lessons/format/course.h"
#include "views/widgets/controls.h"

namespace rebond {

PaperDialog::PaperDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      format_(rememberedChoice(session.preferences, "paper/format",
                               {{"pdf", tr("PDF, with its key")},
                                {"tex", tr("LaTeX, with its key")},
                                {"xml", tr("Moodle XML")},
                                {"json", tr("JSON")}})),
      language_(rememberedChoice(session.preferences, "paper/language",
                                 {{"", tr("As the interface")},
                                  {"fr", nameOf(Language::French)},
                                  {"en", nameOf(Language::English)}})),
      note_(makeLabel("quiet")) {
  session.player.pause();
  setWindowTitle(tr("Exercises for a class"));
  listSources();
  const auto remember = [this](QSpinBox* field, const QString& name, int least, int most, int usual) {
    field->setObjectName(name);
    field->setRange(least, most);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    const QVariant last = session_.preferences.layout("paper/" + name);
    field->setValue(last.isValid() ? last.toInt() : usual);
    connect(field, &QSpinBox::valueChanged, this,
            [=, this](int value) { session_.preferences.setLayout("paper/" + name, value); });
  };
  remember(variants_, "variants", 1, mostVariants, 30);
  remember(seed_, "seed", 0, static_cast<int>(largestSeed), 1);
  note_->setWordWrap(true);
  note_->setMinimumHeight(3 * note_->fontMetrics().height());

  auto* form = new QFormLayout(this);
  form->setSpacing(12);
  form->addRow(sources_);
  form->addRow(tr("Variants"), variants_);
  form->addRow(tr("Seed"), seed_);
  form->addRow(tr("Format"), format_);
  form->addRow(tr("Language"), language_);
  form->addRow(note_);
  auto* buttons = new QHBoxLayout;
  addOutputButtons(*this, *buttons, session.appearance, {[this] { sendToPrinter(); }, [this] { save(); }});
  form->addRow(buttons);
  connect(sources_, &QListWidget::itemChanged, this, &PaperDialog::refresh);
  connect(format_, &QComboBox::currentIndexChanged, this, &PaperDialog::refresh);
  refresh();
  resize(QSize(640, 640).boundedTo(parent->size()));
}

void PaperDialog::listSources() {
  sources_->setObjectName("sources");
  sources_->setAccessibleName(tr("What to set"));
  sources_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const LessonSession& open = session_.lesson;
  const QString openKey = open.isOpen() ? open.lesson().key() : QString();
  const auto add = [this](const QString& title, const QString& key, bool isTicked) {
    auto* item = new QListWidgetItem(title, sources_);
    item->setData(Qt::UserRole, key);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    if (isTicked)
      sources_->setCurrentItem(item);
  };
  // The open one may not be saved yet, and has no key.
  if (open.isOpen() && !open.lesson().isBuiltIn())
    add(tr("This lesson: %1").arg(open.lesson().text().title), {}, true);
  for (const CourseEntry& entry : course()) {
    for (const QString& id : exercisesOfLesson(entry.id))
      add(QString("%1 · %2").arg(entry.number).arg(outlineOfLesson(id).title), id,
          openKey == id || openKey == entry.id);
  }
  for (const CourseEntry& entry : course())
    add(tr("All the questions of lesson %1: %2").arg(entry.number).arg(outlineOfLesson(entry.id).title),
        entry.id, false);
  for (const QString& own : session_.preferences.ownLessons()) {
    if (own != openKey && QFileInfo::exists(own))
      add(tr("Your lesson %1").arg(quoted(QFileInfo(own).fileName())), own, false);
  }
}

void PaperDialog::refresh() {
  bool hasSource = false;
  for (int row = 0; row < sources_->count(); ++row)
    hasSource = hasSource || sources_->item(row)->checkState() == Qt::Checked;
  findChild<QWidget*>("save")->setEnabled(hasSource);
  findChild<QWidget*>("print")->setEnabled(hasSource && extension() == "pdf");
  note_->setText(!hasSource ? tr("Tick what to set.")
                            : tr("The same seed always gives the same variants.") + ' ' +
                                  (hasKey() ? tr("Saving also writes the key, as a second file.")
                                            : tr("This file holds the answers.")));
}

auto PaperDialog::dealer() const -> std::function<Paper(const Progress&)> {
  QStringList keys;
  for (int row = 0; row < sources_->count(); ++row) {
    if (sources_->item(row)->checkState() == Qt::Checked)
      keys << sources_->item(row)->data(Qt::UserRole).toString();
  }
  return [keys, open = session_.lesson.lesson(), variants = variants_->value(),
          seed = seed_->value()](const Progress& progress) {
    std::vector<Lesson> lessons;
    lessons.reserve(keys.size());
    for (const QString& key : keys)
      lessons.push_back(key.isEmpty() ? open : openLesson(key));
    return dealPaper(lessons, variants, seed, progress);
  };
}

void PaperDialog::save() {
  const QString path =
      askFileToWrite(this, windowTitle(),
                     QDir(session_.preferences.exportFolder()).filePath(tr("exercises") + '.' + extension()),
                     format_->currentText() + " (*." + extension() + ')', extension());
  const QString keyPath = hasKey() ? withNameEnding(path, tr("key")) : QString();
  if (path.isEmpty() ||
      (QFileInfo::exists(keyPath) &&
       !confirm(this, tr("%1 already exists. Replace it?").arg(QFileInfo(keyPath).fileName()))))
    return;
  const auto write = [&, deal = dealer()](const Progress& progress) {
    const Paper paper = deal(progress);
    writePaper(paper, false, path, progress);
    if (!keyPath.isEmpty())
      writePaper(paper, true, keyPath, progress);
  };
  if (withProgress(this, write, language()) == Outcome::Done) {
    session_.preferences.setExportFolder(QFileInfo(path).path());
    accept();
  }
}

void PaperDialog::sendToPrinter() {
  const auto send = [deal = dealer()](QPagedPaintDevice& printer, const Progress& progress) {
    FormulaCache formulas;
    print(paperPages(bookletsOf(deal(progress), false, progress), formulas, progress), printer);
  };
  askAndPrint(this, false, language(), send);
}

}  // namespace rebond
