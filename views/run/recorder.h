#pragma once

#include <algorithm>
#include <source_location>
#include <variant>
#include <vector>

#include "views/figure/frame.h"

namespace rebond {

/// The trace of a watched algorithm: it keeps each event with the source line that reported it.
template <class... Events>
class Recorder {
 public:
  using Event = std::variant<Events...>;
  struct Entry {
    Event event;
    SourceLine source;

    template <class Kind>
    const Kind* as() const {
      return std::get_if<Kind>(&event);
    }
  };

  void operator()(Event event, std::source_location where = std::source_location::current()) {
    keep(std::move(event), where, -1);
  }
  bool upcoming(Event event, std::source_location where = std::source_location::current()) {
    keep(std::move(event), where, 1);
    return true;
  }

  const std::vector<Entry>& entries() const { return entries_; }

  /// Makes the entries the frame's steps, and gives the one at `traceStep`, or else the last.
  const Entry& select(int traceStep, Frame& frame) const {
    frame.traceStepCount = static_cast<int>(entries_.size());
    frame.traceStep = std::min(traceStep, frame.traceStepCount - 1);
    frame.source = entries_[frame.traceStep].source;
    return entries_[frame.traceStep];
  }

  /// For a moving lab: step 0 rests on a tick, and shows the first line. If it `goesInside`, the entries are
  /// the steps from 1. Gives nothing at step 0.
  const Entry* selectInside(bool goesInside, int traceStep, Frame& frame) const {
    frame.traceStepCount = goesInside ? static_cast<int>(entries_.size()) + 1 : 1;
    frame.traceStep = std::min(traceStep, frame.traceStepCount - 1);
    const Entry& entry = entries_[std::max(frame.traceStep - 1, 0)];
    frame.source = entry.source;
    return frame.traceStep == 0 ? nullptr : &entry;
  }

  template <class Kind, class Test>
  void dropIf(const Test& test) {
    std::erase_if(entries_, [&](const Entry& entry) {
      return entry.template as<Kind>() && test(*entry.template as<Kind>());
    });
  }

  /// The same lines, with other events.
  template <class Change>
  Recorder changed(const Change& change) const {
    Recorder result = *this;
    for (Entry& entry : result.entries_)
      entry.event = std::visit(change, entry.event);
    return result;
  }

  template <class... Kinds>
  void keepOnly() {
    std::erase_if(entries_,
                  [](const Entry& entry) { return !(std::holds_alternative<Kinds>(entry.event) || ...); });
  }

 private:
  void keep(Event event, std::source_location where, int direction) {
    entries_.push_back({std::move(event), {where.file_name(), static_cast<int>(where.line()), direction}});
  }

  std::vector<Entry> entries_;
};

}  // namespace rebond
