#pragma once

#include <QTabWidget>

#include "app/session.h"
#include "views/widgets/inspector.h"
#include "views/widgets/lesson_panel.h"
#include "views/widgets/stage.h"

namespace rebond {

/// The lesson, the stage and the inspector side by side, wired to the session.
class Workspace : public QSplitter {
  Q_OBJECT

 public:
  struct Panels {
    bool lesson = true;
    bool inspector = true;
    bool controls = true;  ///< The transport's and the lesson's buttons.
  };

  explicit Workspace(Session& session);

  LessonPanel& lessonPanel() const { return *lessonPanel_; }
  Stage& stage() const { return *stage_; }
  Inspector& inspector() const { return *inspector_; }
  const Panels& panels() const { return panels_; }
  void setPanels(const Panels& panels);
  /// Puts the lesson editor beside the inspector, or takes it away if null.
  void setEditor(QWidget* editor);
  /// Puts a panel for writing code in the place of the lesson, or takes it away if null.
  void setCodingPanel(QWidget* panel);

  /// The scene with its moment, and with the camera if the user has moved it.
  SavedScene currentScene() const;
  /// What PageDown and PageUp do.
  void walkForward();
  void walkBack();

 signals:
  /// `next` is the lesson that follows, if there is one.
  void finished(const QString& next);
  void panelsChanged();
  void aboutToWalk();
  /// News that must be seen, and must not interrupt.
  void noticed(const QString& message);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void wireLesson();

  void showLesson();
  void showFault();
  void showUnderText();
  void goOn();
  void prepareFormulas();
  void shareWidth();

  Session& session_;
  LessonPanel* lessonPanel_;
  Stage* stage_;
  Inspector* inspector_;
  QTabWidget* side_ = new QTabWidget;
  QWidget* coding_ = nullptr;
  Panels panels_;
};

}  // namespace rebond
