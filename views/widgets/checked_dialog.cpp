#include "views/widgets/checked_dialog.h"

#include <QDialogButtonBox>

#include "lessons/text/input_error.h"

namespace rebond {

CheckedDialog::CheckedDialog(const QString& title, QWidget* parent) : QDialog(parent) {
  setWindowTitle(title);
  setMinimumWidth(55 * fontMetrics().averageCharWidth());
  form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  status_->setObjectName("status");
  status_->setWordWrap(true);
  status_->setParent(this);
}

CheckedDialog::~CheckedDialog() {
  for (const QObject* child : findChildren<QObject*>())
    child->disconnect(this);  // a field that loses the focus as it is destroyed must not speak
}

void CheckedDialog::addNote(const QString& text) {
  QLabel* note = makeLabel("quiet");
  note->setText(text);
  note->setWordWrap(true);
  form_->addRow(note);
}

void CheckedDialog::showStatus(const QString& text, bool isFault) {
  status_->setText(text);
  setStyleFlag(status_, "warning", isFault);
  if (isVisible())
    makeRoom();
}

// Qt lets a window be too short for its wrapped text.
void CheckedDialog::makeRoom() {
  form_->activate();
  setMinimumHeight(std::max(heightForWidth(width()), form_->minimumSize().height()));
}

bool CheckedDialog::ask(const std::function<void()>& take, const QString& verb) {
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  if (!verb.isEmpty())
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
  buttons->button(QDialogButtonBox::Ok)->setDefault(true);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [&] {
    CheckedField::commitFocused();
    if (std::ranges::any_of(findChildren<CheckedField*>(), &CheckedField::isRefusing))
      return;
    try {
      take();
      accept();
    } catch (const InputError& error) {
      showStatus(error.line() > 0 ? error.message() : error.cause(), true);
    }
  });
  for (const CheckedField* field : findChildren<CheckedField*>())
    connect(field, &CheckedField::refused, this, [this](const QString& reason) { showStatus(reason, true); });
  form_->addRow(status_);
  form_->addRow(buttons);
  adjustSize();
  makeRoom();
  return exec() == Accepted;
}

}  // namespace rebond
