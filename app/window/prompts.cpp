#include "app/window/prompts.h"

#include <QFileDialog>
#include <QMessageBox>

#include "lessons/text/input_error.h"

namespace rebond {
namespace {

int ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
  QMessageBox box(icon, "Rebond", text, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  return box.exec();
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

QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& extension) {
  QFileDialog dialog(parent, title, suggestion, filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(extension);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

}  // namespace rebond
