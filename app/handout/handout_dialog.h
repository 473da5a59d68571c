#pragma once

#include <QComboBox>
#include <QDialog>

#include "app/handout/handout.h"
#include "app/session.h"

namespace rebond {

/// Saves or prints the open lesson as a handout or as slides.
class HandoutDialog : public QDialog {
  Q_OBJECT

 public:
  HandoutDialog(Session& session, QWidget* parent);

 private:
  using PageMaker = std::function<std::vector<Artwork>(const Progress&)>;

  std::optional<Language> language() const;
  /// For a task: it reads no widget.
  PageMaker pageMaker() const;
  void save();
  void sendToPrinter();

  Session& session_;
  QComboBox* layout_ = new QComboBox;
  QComboBox* language_ = new QComboBox;
  QAbstractButton* answers_;
};

}  // namespace rebond
