#include "app/recording.h"

#include <QScopedValueRollback>

namespace rebond {
namespace {

constexpr std::chrono::milliseconds longestStall{40};
constexpr std::chrono::milliseconds betweenPictures{100};
constexpr std::chrono::milliseconds longestBlock{120};

}  // namespace

Recording::Recording() {
  resuming_.setSingleShot(true);
  showing_.setInterval(betweenPictures);
  connect(&resuming_, &QTimer::timeout, this, &Recording::resume);
  connect(&showing_, &QTimer::timeout, this, &Recording::show);
}

void Recording::replace(std::unique_ptr<Timeline> fresh) {
  task_.reset();
  timeline_ = std::move(fresh);
  isHeavy_ = false;
}

bool Recording::await(Task& task) {
  const bool isSlow = !task.endsBy(QDeadlineTimer(longestBlock));
  isHeavy_ = isHeavy_ || isSlow;
  if (isSlow && await_) {
    const QDeadlineTimer bearable(5 * longestBlock);
    {
      const QScopedValueRollback busy(isBusy_, true);
      await_(task);
    }
    if (bearable.hasExpired())
      emit stalled();
  }
  return task.wait();
}

bool Recording::perform(const std::function<void()>& work) {
  pause();
  Task task([&](const Progress& /*progress*/) { work(); });
  return await(task);
}

void Recording::pause() {
  if (!task_)
    return;
  task_->askToPause();
  await(*task_);
  if (task_->wasAskedToStop())
    return stop();
  task_.reset();
  resuming_.start(0);
}

Timeline& Recording::timeline() {
  pause();
  return *timeline_;
}

std::shared_ptr<Timeline> Recording::lend() {
  const bool wasComputing = isComputing();
  stop();
  lent_ = timeline_.get();
  return {timeline_.get(), [this, wasComputing, kept = timeline_](const Timeline* /*borrowed*/) {
            lent_ = nullptr;
            if (wasComputing && kept == timeline_)
              compute();
            emit advanced();
          }};
}

bool Recording::compute() {
  const bool goesOn = timeline().isComplete() || perform([this] { timeline_->recordFor(longestStall); });
  if (!goesOn || timeline_->isComplete()) {
    stop();
    return goesOn;
  }
  if (!isComputing())
    showing_.start();
  resuming_.start(0);
  emit computed(timeline_->progress());
  return true;
}

void Recording::stop() {
  if (task_) {  // between two ticks if that is soon, since a tick that is cut short loses those since the
                // last copy
    task_->askToPause();
    task_->endsBy(QDeadlineTimer(longestBlock));
  }
  task_.reset();
  showing_.stop();
  emit computed(1);
}

void Recording::resume() {
  if (isBusy_)
    resuming_.start(betweenPictures);
  else if (isComputing() && !task_ && !timeline_->isComplete())
    task_.emplace([this](const Progress& progress) { timeline_->complete(progress); }, this,
                  [this] {
                    if (!isBusy_ && task_ && task_->hasEnded() && task_->wait())
                      show();
                  });
}

void Recording::show() {
  if (isBusy_)
    return;
  if (isHeavy_ && task_ && !task_->hasEnded()) {
    emit computed(std::min(task_->progress(), 0.99));
    return;
  }
  if (timeline().isComplete())
    stop();
  else
    emit computed(timeline_->progress());
  emit advanced();
}

}  // namespace rebond
