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

// Pages are painted in their own language too: graduations are written then.
void HandoutDialog::withPages(const Progress& progress,
                              const std::function<void(std::span<const Artwork>)>& use) const {
  const Lesson lesson = session_.lesson.lesson();  // a copy, since its folder may be read again meanwhile
  const LanguageScope language(languageFromCode(language_->currentData().toString()));
  use(handoutPages(lesson, {answers_->isChecked(), layout_->currentIndex() == 1}, session_.formulas,
                   progress));
}

void HandoutDialog::save() {
  const QString name = QDir(session_.lesson.lesson().key()).dirName() + ".pdf";
  const QString path = askFileToWrite(
      this, windowTitle(), QDir(session_.preferences.exportFolder()).filePath(name), "PDF (*.pdf)", "pdf");
  const auto write = [&](const Progress& progress) {
    withPages(progress, [&](std::span<const Artwork> pages) { writeFile(path, toPdf(pages)); });
  };
  if (!path.isEmpty() && withProgress(this, write) == Outcome::Done) {
    session_.preferences.setExportFolder(QFileInfo(path).path());
    accept();
  }
}

void HandoutDialog::sendToPrinter() {
  const auto send = [&](QPagedPaintDevice& printer, const Progress& progress) {
    withPages(progress, [&](std::span<const Artwork> pages) { print(pages, printer); });
  };
  if (askAndPrint(this, layout_->currentIndex() == 1, send) == Outcome::Done)
    accept();
}

}  // namespace rebond
