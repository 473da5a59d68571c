#pragma once

#include <QDialog>
#include <QFormLayout>

#include "views/widgets/controls.h"

namespace rebond {

/// A form that closes on OK only if what it holds can be used. Otherwise it says why, and keeps all of it.
class CheckedDialog : public QDialog {
  Q_OBJECT

 public:
  CheckedDialog(const QString& title, QWidget* parent);
  ~CheckedDialog() override;

  QFormLayout& form() const { return *form_; }
  void addNote(const QString& text);
  void showStatus(const QString& text, bool isFault);
  /// `take` throws InputError to refuse. False if the user gives up.
  bool ask(const std::function<void()>& take, const QString& verb = {});

 private:
  void makeRoom();

  QFormLayout* form_ = new QFormLayout(this);
  QLabel* status_ = makeLabel();
};

}  // namespace rebond
