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

  /// How the window waits for a task that is not quick. Without one, waiting blocks.
  void waitThrough(std::function<void(Task&)> await) { await_ = std::move(await); }
  /// Does some work that a heavy scene could make slow, with the timeline to itself. False if the user
  /// stopped it.
  bool perform(const std::function<void()>& work);
  /// True while the window waits for that. Timers still run then, and must leave the timeline alone.
  bool isBusy() const { return isBusy_; }

  void replace(std::unique_ptr<Timeline> fresh);
  /// Takes it back from the task, which goes on once the window is idle.
  Timeline& timeline();
  /// Gives it away for as long as the pointer lives. It must not be used otherwise meanwhile.
  std::shared_ptr<Timeline> lend();
  bool isLent() const { return timeline_ && lent_ == timeline_.get(); }

  /// False if the user stopped it.
  bool compute();
  /// Keeps what has been computed.
  void stop();
  bool isComputing() const { return showing_.isActive(); }

 signals:
  /// More of the run is there, or a loan has ended.
  void advanced();
  /// The share of the run that is computed. It ends on 1, also when stopped.
  void computed(double fraction);
  /// Some work has kept the user waiting.
  void stalled();

 private:
  void resume();
  void show();
  bool await(Task& task);
  void pause();

  std::shared_ptr<Timeline> timeline_;
  const Timeline* lent_ = nullptr;
  std::function<void(Task&)> await_;
  bool isBusy_ = false;
  bool isHeavy_ = false;  ///< Some work was too slow for pictures to be made while the run is computed.
  QTimer resuming_;
  QTimer showing_;
  std::optional<Task> task_;
};

}  // namespace rebond
