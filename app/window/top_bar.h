#pragma once

#include <QFrame>

#include "app/session.h"
#include "views/widgets/controls.h"

namespace rebond {

class StepDots;

/// The strip under the menus: where one is, and the few commands that a class needs.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  explicit TopBar(Session& session);

  /// With no title it is the home screen's bar, which has only the languages.
  void showTitle(const QString& title);

 signals:
  /// With the name of the window's action to trigger.
  void commanded(const QString& action);

 private:
  QWidget* command(QAbstractButton* button);

  QLabel* title_ = makeLabel();
  StepDots* dots_;
  std::vector<QWidget*> workspaceOnly_;
  Session& session_;
};

}  // namespace rebond
