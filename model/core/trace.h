#pragma once

namespace rebond {

/// The trace of an algorithm that nobody watches: it compiles to nothing.
///
/// The code panel shows what lies between the comments "show: name" and "end show", less the trace lines
/// and arguments.
/// `trace(event)` reports the line above it, and `trace.upcoming(event)` the line below, for a return.
struct NoTrace {
  constexpr void operator()(const auto& /*event*/) const {}
  constexpr void upcoming(const auto& /*event*/) const {}
};

}  // namespace rebond
