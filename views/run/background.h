#pragma once

#include <functional>
#include <future>
#include <thread>

namespace rebond {

/// Work that runs off the interface thread from when it is first asked for, and is stopped when it is
/// dropped.
template <class Result>
class Background {
 public:
  explicit Background(std::function<Result(std::stop_token)> work)
      : task_(std::move(work)), result_(task_.get_future()) {}

  /// Null if it is not ready and the caller cannot wait.
  const Result* get(bool mayWait) const {
    if (task_.valid())
      thread_ = std::jthread(std::move(task_));
    return mayWait || result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &result_.get()
                                                                                             : nullptr;
  }

 private:
  mutable std::packaged_task<Result(std::stop_token)> task_;
  std::shared_future<Result> result_;
  mutable std::jthread thread_;
};

}  // namespace rebond
