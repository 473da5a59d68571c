#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>

#include "app/exercises/paper.h"
#include "app/session.h"

namespace rebond {

/// Sets exercises and lessons' questions for a class, and saves the paper with its key.
class PaperDialog : public QDialog {
  Q_OBJECT

 public:
  PaperDialog(Session& session, QWidget* parent);

 private:
  void listSources();
  QString extension() const { return format_->currentData().toString(); }
  bool hasKey() const { return extension() == "pdf" || extension() == "tex"; }
  std::optional<Language> language() const { return languageFromCode(language_->currentData().toString()); }
  /// For a task: it reads no widget.
  std::function<Paper(const Progress&)> dealer() const;
  void refresh();
  void save();
  void sendToPrinter();

  Session& session_;
  QListWidget* sources_ = new QListWidget;
  QSpinBox* variants_ = new QSpinBox;
  QSpinBox* seed_ = new QSpinBox;
  QComboBox* format_;
  QComboBox* language_;
  QLabel* note_;
};

}  // namespace rebond
