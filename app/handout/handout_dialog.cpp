#include "app/handout/handout_dialog.h"

#include <QDir>
#include <QFormLayout>

#include "app/export/output_dialogs.h"
#include "app/window/prompts.h"
#include "lessons/text/files.h"
#include "views/widgets/controls.h"

namespace rebond {

HandoutDialog::HandoutDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), answers_(new Switch(session.appearance)) {
  session.player.pause();
  setWindowTitle(tr("Handout"));
  layout_->setObjectName("layout");
  layout_->addItems({tr("A4 pages"), tr("Slides, 16:9")});
  for (const auto& [language, text] : session.lesson.lesson().texts)
    language_->addItem(nameOf(language), codeOf(language));
  language_->setCurrentIndex(language_->findData(codeOf(session.lesson.lesson().language())));
  answers_->setObjectName("answers");
  answers_->setText(tr("With the answers"));

  auto* form = new QFormLayout(this);
  form->setSpacing(12);
  form->addRow(tr("Layout"), layout_);
  form->addRow(tr("Language"), language_);
  form->addRow(answers_);
  auto* buttons = new QHBoxLayout;
  addOutputButtons(*this, *buttons, session.appearance, {[this] { sendToPrinter(); }, [this] { save(); }});
  form->addRow(buttons);
}

std::optional<Language> HandoutDialog::language() const {
  return languageFromCode(language_->currentData().toString());
}

// The lesson is copied, since its folder may be read again meanwhile.
HandoutDialog::PageMaker HandoutDialog::pageMaker() const {
  return [lesson = session_.lesson.lesson(),
          kind = HandoutKind{answers_->isChecked(), layout_->currentIndex() == 1}](const Progress& progress) {
    FormulaCache formulas;
    return handoutPages(lesson, kind, formulas, progress);
  };
}

void HandoutDialog::save() {
  const QString name = QFileInfo(session_.lesson.lesson().key()).completeBaseName() + ".pdf";
  const QString path = askFileToWrite(
      this, windowTitle(), QDir(session_.preferences.exportFolder()).filePath(name), "PDF (*.pdf)", "pdf");
  const auto write = [&, pages = pageMaker()](const Progress& progress) {
    writeFile(path, toPdf(pages(progress)));
  };
  if (!path.isEmpty() && withProgress(this, write, language()) == Outcome::Done) {
    session_.preferences.setExportFolder(QFileInfo(path).path());
    accept();
  }
}

void HandoutDialog::sendToPrinter() {
  const auto send = [pages = pageMaker()](QPagedPaintDevice& printer, const Progress& progress) {
    print(pages(progress), printer);
  };
  if (askAndPrint(this, layout_->currentIndex() == 1, language(), send) == Outcome::Done)
    accept();
}

}  // namespace rebond
