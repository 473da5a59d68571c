#pragma once

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabBar>

#include "app/authoring/manuscript.h"
#include "app/document.h"
#include "views/widgets/controls.h"

namespace rebond {

/// The form in which a lesson is written. The lesson panel beside it is its preview.
class EditorPanel : public QScrollArea {
  Q_OBJECT

 public:
  EditorPanel(const Appearance& appearance, const Document& document);

  /// A field that already holds its text is left alone, so that its cursor stays where it is.
  /// Says which of the step's scenes is being set: 0 for its opening one.
  void showScene(int then);
  void showManuscript(const Manuscript& manuscript);
  /// Nothing if the step's scene cannot be shown.
  void showGoal(const std::optional<QString>& goal);
  void showStatus(const QString& status) { status_->setText(status); }
  void insert(const QString& markdown);

  Language language() const { return allLanguages.at(languages_->currentIndex()); }
  QString lessonTitle() const { return lessonTitle_->text(); }
  QString stepTitle() const { return stepTitle_->text(); }
  QString body() const;
  QString goal() const { return goal_->text().trimmed(); }

 signals:

  void languageChosen();
  void stepChosen(int step);

  /// With the name of the button or of the menu entry.
  void commanded(const QString& name);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void showBody(const QString& text);
  QAbstractButton* command(QAbstractButton* button);
  QLineEdit* makeField(const char* name, const Wording& description);
  QLayout* stepList();
  QLayout* sceneCommands();
  void addSceneSwitches(QMenu& menu);
  QPushButton* insertButton();

  const Appearance& appearance_;
  const Document& document_;
  QTabBar* languages_ = new QTabBar;
  QListWidget* steps_ = new QListWidget;
  QLineEdit* lessonTitle_;
  QLineEdit* stepTitle_;
  QLineEdit* goal_;
  QPlainTextEdit* body_ = new QPlainTextEdit;
  bool showsLaterScene_ = false;
  QLabel* reminder_ = makeLabel("quiet");
  QLabel* status_ = makeLabel("quiet");
};

}  // namespace rebond
