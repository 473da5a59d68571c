#pragma once

#include <QComboBox>
#include <QDialog>

#include "app/handout/handout.h"
#include "app/session.h"

namespace rebond {

/// Saves or prints the open lesson as a handout, as slides or as a web page.
class HandoutDialog : public QDialog {
  Q_OBJECT

 public:
  HandoutDialog(Session& session, QWidget* parent);

 private:
  std::optional<Language> language() const;
  QString extension() const;
  Edition edition() const;
  void save();
  void sendToPrinter();

  Session& session_;
  QComboBox* layout_;
  QComboBox* language_ = new QComboBox;
  QAbstractButton* answers_;
};

}  // namespace rebond
