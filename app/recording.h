#pragma once

#include <QTimer>

#include "views/run/timeline.h"

namespace rebond {

/// Keeps a timeline computed as far as its goal: at once if that is quick, or else in a task. The window's
/// thread and the task take turns, so the timeline needs no lock.
class Recording : public QObject {
  Q_OBJECT

 public:
  Recording();

  void replace(std::unique_ptr<Timeline> fresh);
  /// Takes it back from the task, which goes on once the window is idle.
  Timeline& timeline();
  /// Gives it away for as long as the pointer lives. It must not be used otherwise meanwhile.
  std::shared_ptr<Timeline> lend();
  bool isLent() const { return timeline_ && lent_ == timeline_.get(); }

  void compute();
  /// Keeps what has been computed.
  void stop();
  bool isComputing() const { return showing_.isActive(); }

 signals:
  /// More of the run is there, or a loan has ended.
  void advanced();
  /// The share of the run that is computed. It ends on 1, also when stopped.
  void computed(double fraction);

 private:
  void resume();
  void show();

  std::shared_ptr<Timeline> timeline_;
  const Timeline* lent_ = nullptr;
  QTimer resuming_;
  QTimer showing_;
  std::optional<Task> task_;
};

}  // namespace rebond
