#include "app/handout/handout_dialog.h"

#include <QDir>
#include <QFormLayout>

#include "app/export/output_dialogs.h"
#include "app/window/prompts.h"
#include "views/widgets/controls.h"

namespace rebond {

HandoutDialog::HandoutDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      layout_(rememberedChoice(session.preferences, "handout/layout",
                               {{"pdf", tr("A4 pages")},
                                {"pdf slides", tr("Slides, 16:9")},
                                {"tex", tr("LaTeX article")},
                                {"tex slides", tr("Beamer frames")},
                                {"html", tr("Web page")}})),
      answers_(new Switch(session.appearance)) {
  session.player.pause();
  setWindowTitle(tr("Handout"));
  for (const auto& [language, text] : session.lesson.lesson().texts)
    language_->addItem(nameOf(language), codeOf(language));
  language_->setCurrentIndex(language_->findData(codeOf(session.lesson.lesson().language())));

  answers_->setObjectName("answers");
  auto* form = new QFormLayout(this);
  form->setSpacing(12);
  form->addRow(tr("Layout"), layout_);
  form->addRow(tr("Language"), language_);
  form->addRow(answers_);
  auto* buttons = new QHBoxLayout;
  addOutputButtons(*this, *buttons, session.appearance, {[this] { sendToPrinter(); }, [this] { save(); }});
  form->addRow(buttons);
  const auto refresh = [this] {
    findChild<QWidget*>("print")->setEnabled(extension() == "pdf");
    answers_->setText(extension() == "html" ? tr("With the teacher's notes") : tr("With the answers"));
  };
  connect(layout_, &QComboBox::currentIndexChanged, this, refresh);
  refresh();
}

std::optional<Language> HandoutDialog::language() const {
  return languageFromCode(language_->currentData().toString());
}

QString HandoutDialog::extension() const {
  return layout_->currentData().toString().section(' ', 0, 0);
}

Edition HandoutDialog::edition() const {
  return {answers_->isChecked(), layout_->currentData().toString().endsWith("slides")};
}

void HandoutDialog::save() {
  const QString name = QFileInfo(session_.lesson.lesson().key()).completeBaseName() +
                       (answers_->isChecked() ? '-' + tr("answers") : QString()) + '.' + extension();
  const QString path =
      askFileToWrite(this, windowTitle(), QDir(session_.preferences.exportFolder()).filePath(name),
                     layout_->currentText() + " (*." + extension() + ')', extension());
  // The lesson is copied, since its folder may be read again meanwhile.
  const auto write = [&, lesson = session_.lesson.lesson(), chosen = edition()](const Progress& progress) {
    writeHandout(lesson, chosen, path, progress);
  };
  if (!path.isEmpty() && withProgress(this, write, language()) == Outcome::Done) {
    session_.preferences.setExportFolder(QFileInfo(path).path());
    accept();
  }
}

void HandoutDialog::sendToPrinter() {
  const auto send = [lesson = session_.lesson.lesson(), chosen = edition()](QPagedPaintDevice& printer,
                                                                            const Progress& progress) {
    FormulaCache formulas;
    print(handoutPages(lesson, chosen, formulas, progress), printer);
  };
  if (askAndPrint(this, edition().isSlides, language(), send) == Outcome::Done)
    accept();
}

}  // namespace rebond
