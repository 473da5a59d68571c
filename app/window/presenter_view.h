#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/window/workspace.h"

namespace rebond {

/// The teacher's own screen: the notes, what the next press does, the controls and a clock.
class PresenterView : public QWidget {
  Q_OBJECT

 public:
  PresenterView(Session& session, Workspace& workspace, QWidget* parent);

  const StepPage& notes() const { return *notes_; }

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void showLesson();
  void showControls();
  void showFrame();
  void showClock();
  QString nextPress() const;

  Session& session_;
  Workspace& workspace_;
  StepPage* notes_;
  ParameterPanel* parameters_;
  QLabel* next_ = makeLabel();
  QLabel* clock_ = makeLabel();
  QElapsedTimer sinceStart_;
  QTimer ticking_;
};

}  // namespace rebond
