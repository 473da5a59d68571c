#pragma once

#include <functional>
#include <utility>

namespace rebond {

/// While it lives, it is told that this thread's long loops are still running, and may throw to end them. So
/// work can be stopped within one tick of a heavy scene, and no algorithm needs an argument for that.
class PulseListener {
 public:
  explicit PulseListener(std::function<void()> hear)
      : hear_(std::move(hear)), outer_(std::exchange(current(), this)) {}
  PulseListener(const PulseListener&) = delete;
  PulseListener& operator=(const PulseListener&) = delete;
  ~PulseListener() { current() = outer_; }

  /// For any loop that a scene can make long, every few milliseconds at least.
  friend void pulse();

 private:
  static PulseListener*& current() {
    thread_local PulseListener* listener = nullptr;
    return listener;
  }

  std::function<void()> hear_;
  PulseListener* outer_;
};

inline void pulse() {
  if (const PulseListener* listener = PulseListener::current())
    listener->hear_();
}

}  // namespace rebond
