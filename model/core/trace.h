#pragma once

namespace rebond {

/// The trace of an algorithm that nobody watches: it compiles to nothing.
///
/// The code panel shows the whole of a function that takes a Trace, less that argument and the lines that
/// start with it. `trace(event)` reports the line above it, and `trace.upcoming(event)` the line below. The
/// latter is true, so that it can stand between the terms of an &&.
struct NoTrace {
  constexpr void operator()(const auto& /*event*/) const {}
  constexpr bool upcoming(const auto& /*event*/) const { return true; }
};

}  // namespace rebond
