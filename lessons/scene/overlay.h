#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <QString>

#include "model/core/bounds.h"

namespace rebond {

/// Points or a line that a scene's file lays over one of its views. It is no part of the Scene, so it changes
/// no run. Those of one name are one series.
struct Overlay {
  enum class Kind : std::uint8_t { Scatter, Line };
  QString name;
  QString view;
  Kind kind = Kind::Scatter;
  std::vector<Vec2> points = {};  ///< In the units of the view's axes.
  std::vector<Vec2> errors = {};  ///< Of each point, to either side. Empty if there are no error bars.
  bool operator==(const Overlay&) const = default;
};

/// The ranges that a scene fixes for a chart, in the place of those that would fit its curves.
struct FixedRanges {
  std::optional<Interval> x;
  std::optional<Interval> y;
  bool operator==(const FixedRanges&) const = default;
};

}  // namespace rebond
