#pragma once

#include <memory>
#include <optional>

#include "views/figure/drawing.h"

namespace rebond {

/// Shared and never changed, so that a view can tell by its address that it need not draw it again.
using Curve = std::shared_ptr<const std::vector<Vec2>>;

inline Curve curveOf(std::vector<Vec2> points) {
  return std::make_shared<const std::vector<Vec2>>(std::move(points));
}

/// The range of a curve's y.
inline Interval valuesOf(const std::vector<Vec2>& points) {
  Interval range;
  for (const Vec2 point : points)
    range.include(point.y);
  return range;
}

struct Series {
  Phrase name;
  Curve points;
  Curve atTicks;        ///< The same quantity at the run's ticks, for reading off. Null unless x is time.
  bool marked = false;  ///< Few enough points to give each a marker.
  std::vector<std::size_t> columns = {};  ///< The measurements that it plots, for a CSV file in full.
  double lostAt = infinity;  ///< From this x on, it would only flash across the chart from far beyond it.
  bool operator==(const Series&) const = default;
};

struct Bar {
  Phrase name;
  double value = 0;
  bool isEstimate = false;
  bool operator==(const Bar&) const = default;
};

struct ChartAxis {
  QString title;  ///< With its unit.
  Interval range;
  bool isLogarithmic = false;  ///< Then the range and the points hold logarithms to base 10.
  bool isCount = false;
  bool operator==(const ChartAxis&) const = default;

  /// A part of the axis, as the quantities that it stands for.
  Interval valuesIn(Interval part) const {
    return isLogarithmic ? Interval{std::pow(10.0, part.min), std::pow(10.0, part.max)} : part;
  }
};

/// The part of a chart that seldom changes from one moment to the next. It holds curves or bars.
struct Plot {
  ChartAxis x;
  ChartAxis y;
  std::vector<Series> series;
  std::vector<Bar> bars;       ///< One that is not a number leaves its place empty.
  std::vector<Phrase> legend;  ///< For bars, where their colours need naming.
  std::vector<Phrase> notes;
  double drawnUntil = infinity;  ///< Curves stop at this x.
  bool operator==(const Plot&) const = default;
};

struct Chart {
  QString view;
  Plot plot;
  std::optional<double> cursor = {};
  Primitives atCursor = {};  ///< Follows the animation on screen.
  Primitives overlay = {};   ///< Part of the figure.
};

}  // namespace rebond
