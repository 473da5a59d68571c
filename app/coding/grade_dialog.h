#pragma once

#include <QComboBox>
#include <QDialog>
#include <QTextBrowser>
#include <QTreeWidget>

#include "app/coding/grading.h"
#include "app/session.h"

namespace rebond {

/// Marks the files of a whole class, and saves the reports.
class GradeDialog : public QDialog {
  Q_OBJECT

 public:
  GradeDialog(Session& session, QWidget* parent);

 private:
  QLayout* makeButtons();
  const CodeTask& task() const { return findCodeTask(task_->currentData().toString()); }
  void addFiles(const QStringList& paths);
  void grade();
  void save();
  void giveStarter();
  void refresh();

  Session& session_;
  QComboBox* task_;
  QComboBox* format_;
  QTreeWidget* table_ = new QTreeWidget;
  QTextBrowser* feedback_ = new QTextBrowser;
  QStringList files_;
  std::vector<Grade> grades_;  ///< One for each file, or none.
};

}  // namespace rebond
