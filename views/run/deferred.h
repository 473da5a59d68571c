#pragma once

#include <optional>

#include "views/run/task.h"

namespace rebond {

/// A part of a frame that takes long. Its task starts when it is first asked for.
template <class Result>
class Deferred {
 public:
  explicit Deferred(std::function<Result()> work) : work_(std::move(work)) {}

  /// Null if it is not ready and the caller cannot wait.
  const Result* get(bool mayWait) const {
    if (!task_)
      task_.emplace([this](const Progress& /*progress*/) { result_ = work_(); });
    return (mayWait || task_->hasEnded()) && task_->wait() ? &result_ : nullptr;
  }

 private:
  std::function<Result()> work_;
  mutable Result result_;
  mutable std::optional<Task> task_;
};

}  // namespace rebond
