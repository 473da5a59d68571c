#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>

#include <QThread>

namespace rebond {

/// Told the fraction done, often. It throws to stop the work.
using Progress = std::function<void(double)>;
inline void ignoreProgress(double /*fraction*/) {}

/// Slow work on a thread of its own, from when it is made. All such work in Rebond goes through this class.
class Task {
 public:
  using Work = std::function<void(const Progress&)>;

  /// Once the work has ended, however it did, `then` is called on the thread of `context`.
  explicit Task(Work work, QObject* context = nullptr, std::function<void()> then = {});
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  /// Stops the work, and waits for it.
  ~Task();

  /// The work ends when it next tells its progress, which for a timeline is between two ticks.
  void askToPause() { mustPause_ = true; }
  /// It also ends at the next pulse of the model.
  void askToStop() { mustPause_ = mustStop_ = true; }
  bool wasAskedToStop() const { return mustStop_; }
  bool hasEnded() const { return hasEnded_; }
  /// Waits no longer than that.
  bool endsBy(QDeadlineTimer deadline) const { return thread_->wait(deadline); }
  double progress() const { return progress_; }
  /// Throws what the work threw. False if it was stopped.
  bool wait();

 private:
  void perform(const Work& work);

  std::atomic<bool> mustPause_ = false;
  std::atomic<bool> mustStop_ = false;
  std::atomic<bool> hasEnded_ = false;
  std::atomic<double> progress_ = 0;
  bool wasStopped_ = false;
  std::exception_ptr failure_;
  std::unique_ptr<QThread> thread_;
};

/// For the libraries that draw with widgets. The window's thread must not be waiting for the calling task.
void onWindowThread(const std::function<void()>& work);

}  // namespace rebond
