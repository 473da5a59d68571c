#include "app/window/prompts.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "lessons/text/input_error.h"

namespace rebond {
namespace {

struct PromptText {
  Q_DECLARE_TR_FUNCTIONS(PromptText)
};

int ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
  QMessageBox box(icon, "Rebond", text, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  return box.exec();
}

SavingChoice askWhereToSave(QWidget* parent, const QString& text, bool mayReplace) {
  QMessageBox box(QMessageBox::Warning, "Rebond", text, QMessageBox::Cancel, parent);
  box.setTextFormat(Qt::PlainText);
  QPushButton* elsewhere = box.addButton(PromptText::tr("Save elsewhere…"), QMessageBox::AcceptRole);
  elsewhere->setObjectName("elsewhere");
  box.setDefaultButton(elsewhere);
  if (mayReplace)
    box.addButton(PromptText::tr("Replace"), QMessageBox::DestructiveRole)->setObjectName("replace");
  box.exec();
  if (box.clickedButton() == elsewhere)
    return SavingChoice::Elsewhere;
  return box.buttonRole(box.clickedButton()) == QMessageBox::DestructiveRole ? SavingChoice::Here
                                                                             : SavingChoice::Cancel;
}

}  // namespace

bool attempt(QWidget* parent, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    ask(parent, QMessageBox::Warning, error.message(), QMessageBox::Ok);
    return false;
  }
}

bool confirmLeaving(QWidget* parent, const QString& question, const std::function<bool()>& save) {
  const int choice = ask(parent, QMessageBox::Question, question,
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool confirm(QWidget* parent, const QString& question) {
  return ask(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

SavingChoice askAboutOutsideChange(QWidget* parent, const QStringList& files) {
  constexpr qsizetype mostNamed = 8;
  return askWhereToSave(
      parent,
      PromptText::tr(
          "Another program has written or deleted what follows. Saving here would replace its changes with yours.") +
          "\n\n" + files.mid(0, mostNamed).join('\n') + (files.size() > mostNamed ? "\n…" : ""),
      true);
}

bool offerElsewhere(QWidget* parent, const QString& failure) {
  return askWhereToSave(parent, failure, false) == SavingChoice::Elsewhere;
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& extension) {
  QFileDialog dialog(parent, title, suggestion, filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(extension);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

}  // namespace rebond
