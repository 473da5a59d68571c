#pragma once

#include <optional>

#include "views/run/recorder.h"

namespace rebond {

/// A recorder that also keeps a copy of what is being stepped, as it was at one event.
template <class Subject, class... Events>
class Watcher : public Recorder<Events...> {
  using Base = Recorder<Events...>;

 public:
  /// `traceStep` counts events from 1. Past the last, it means the last.
  Watcher(const Subject& subject, int traceStep) : subject_(subject), traceStep_(traceStep) {}

  void operator()(typename Base::Event event, std::source_location where = std::source_location::current()) {
    Base::operator()(std::move(event), where);
    if (std::ssize(this->entries()) == traceStep_)
      seen_ = subject_;
  }
  const Subject& seen() const { return seen_ ? *seen_ : subject_; }

 private:
  const Subject& subject_;
  int traceStep_;
  std::optional<Subject> seen_;
};

}  // namespace rebond
