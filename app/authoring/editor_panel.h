#pragma once

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabBar>

#include "app/authoring/draft.h"
#include "views/figure/frame.h"
#include "views/widgets/controls.h"

namespace rebond {

/// The form in which a lesson is written. The lesson panel beside it is its preview.
class EditorPanel : public QScrollArea {
  Q_OBJECT

 public:
  /// `values` gives the named values of the scene on show.
  EditorPanel(const Appearance& appearance, std::function<std::vector<NamedValue>()> values);

  void showDraft(const Draft& draft, int step, const QString& goal);
  void showStatus(const QString& status) { status_->setText(status); }
  void insert(const QString& markdown);

  Language language() const { return allLanguages.at(languages_->currentIndex()); }
  QString lessonTitle() const { return lessonTitle_->text(); }
  QString stepTitle() const { return stepTitle_->text(); }
  QString body() const { return body_->toPlainText(); }

 signals:
  void textEdited();
  void languageChosen();
  void stepChosen(int step);
  void goalEntered(const QString& goal);
  /// With the name of the button or of the menu entry.
  void commanded(const QString& name);

 private:
  QAbstractButton* command(QAbstractButton* button);
  QLineEdit* makeField(const char* name, const Wording& description);
  QLayout* stepList();
  QLayout* sceneCommands();
  QPushButton* insertButton();

  const Appearance& appearance_;
  std::function<std::vector<NamedValue>()> values_;
  QTabBar* languages_ = new QTabBar;
  QListWidget* steps_ = new QListWidget;
  QLineEdit* lessonTitle_;
  QLineEdit* stepTitle_;
  QLineEdit* goal_;
  QPlainTextEdit* body_ = new QPlainTextEdit;
  QLabel* status_ = makeLabel("quiet");
};

}  // namespace rebond
