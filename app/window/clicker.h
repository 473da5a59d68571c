#pragma once

#include <QMainWindow>

#include "app/window/presenter.h"

class QKeyEvent;

namespace rebond {

/// While presenting, gives the keys that clickers send the meaning that slide programs give them.
class Clicker : public QObject {
 public:
  Clicker(Session& session, QMainWindow& window, Workspace& workspace, Presenter& presenter);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// Empty if the key keeps its usual meaning.
  std::function<void()> meaningOf(const QKeyEvent& key, const QWidget& focus) const;
  bool sceneTakesArrows() const;

  Session& session_;
  QMainWindow& window_;
  Workspace& workspace_;
  Presenter& presenter_;
};

}  // namespace rebond
