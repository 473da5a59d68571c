#pragma once

#include <QComboBox>
#include <QFrame>
#include <QTextBrowser>

#include "app/coding/code_run.h"
#include "app/coding/work_file.h"
#include "app/session.h"
#include "lessons/text/language.h"
#include "views/widgets/controls.h"

namespace rebond {

/// Where a student writes a task's function, beside the lab on which its answers are drawn. Nothing runs
/// until they ask.
class CodingPanel : public QFrame {
  Q_OBJECT

 public:
  explicit CodingPanel(Session& session);

  /// Also opens the task's scene.
  void open(const CodeTask& task);
  /// False if the work could not be saved, and the student would rather stay.
  bool leave();
  /// Null if none is open.
  const CodeTask* task() const { return task_; }
  bool isBusy() const { return run_.isBusy(); }

 signals:
  void backRequested();
  void noticed(const QString& message);

 protected:
  bool event(QEvent* event) override;

 private:
  QLayout* makeCommands();
  void showWords();
  void openWork();
  QString workKey() const;
  void chooseFile(bool isNew);
  void run();
  void forgetRun();
  void showGrade(const Grade& grade);
  void showView(const StudentView& view);
  void showFeedback(const Passage& text);

  Session& session_;
  const CodeTask* task_ = nullptr;
  CodeLanguage language_ = currentCodeLanguage();
  Language spoken_ = currentLanguage();  ///< Of the feedback.
  QLabel* title_ = makeLabel();
  QTextBrowser* statement_ = new QTextBrowser;
  CodeEditor* editor_;
  QLabel* followed_ = makeLabel("quiet");
  QLabel* remark_ = makeLabel();
  QPushButton* showFailure_;
  QTextBrowser* feedback_ = new QTextBrowser;
  std::optional<Grade> grade_;
  std::optional<Scene> followedScene_;
  WorkFile work_;
  CodeRun run_;
};

/// Asks where to save a whole program of the course, in the current language of code. Gives its path, or
/// nothing.
QString saveCourseProgram(QWidget* parent, const QString& name);

}  // namespace rebond
