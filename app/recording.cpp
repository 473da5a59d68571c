#include "app/recording.h"

namespace rebond {
namespace {

constexpr std::chrono::milliseconds longestStall{40};
constexpr std::chrono::milliseconds betweenPictures{100};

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
}

Timeline& Recording::timeline() {
  if (task_) {
    task_.reset();
    resuming_.start();
  }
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

void Recording::compute() {
  timeline().recordFor(longestStall);
  if (timeline_->isComplete()) {
    stop();
    return;
  }
  if (!isComputing())
    showing_.start();
  resuming_.start();
  emit computed(timeline_->progress());
}

void Recording::stop() {
  task_.reset();
  showing_.stop();
  emit computed(1);
}

void Recording::resume() {
  if (isComputing() && !task_ && !timeline_->isComplete())
    task_.emplace([this](const Progress& progress) { timeline_->complete(progress); }, this,
                  [this] {
                    if (task_ && task_->hasEnded() && task_->wait())
                      show();
                  });
}

void Recording::show() {
  if (timeline().isComplete())
    stop();
  else
    emit computed(timeline_->progress());
  emit advanced();
}

}  // namespace rebond
