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

enum class SeriesKind : std::uint8_t { Line, MarkedLine, Scatter, Bars };

/// A line with markers, if its points are few enough.
constexpr SeriesKind lineKind(bool isMarked) {
  return isMarked ? SeriesKind::MarkedLine : SeriesKind::Line;
}

struct Series {
  SeriesName name;
  SeriesKind kind = SeriesKind::Line;
  Curve points;        ///< A bar stands in the middle of its category, at x = 0.5, 1.5 and so on.
  Curve atTicks = {};  ///< The same quantity at the run's ticks, for reading off. Null unless x is time.
  std::vector<std::size_t> columns = {};  ///< The measurements that it plots, for a CSV file in full.
  double lostAt = infinity;  ///< From this x on, it would only flash across the chart from far beyond it.
  std::vector<Bounds> errors = {};  ///< How far each point's error bars reach. Empty if it has none.
  bool isEstimate = false;
  std::size_t run = 0;  ///< Whose columns they are: the scene's own, or a kept run, from 1.
  Curve inFull = {};    ///< Measured points, of which only some may be drawn.
  bool operator==(const Series&) const = default;

  bool isLine() const { return kind == SeriesKind::Line || kind == SeriesKind::MarkedLine; }
  bool isMarked() const { return kind == SeriesKind::MarkedLine || kind == SeriesKind::Scatter; }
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

/// What stands in one category of a bar chart.
struct Bar {
  QString category;
  const Series* series = nullptr;  ///< Null if its place is empty.
  double value = notANumber;
};

/// The part of a chart that seldom changes from one moment to the next.
struct Plot {
  ChartAxis x;
  ChartAxis y;
  std::vector<Series> series;
  std::vector<QString> categories;  ///< Of a bar chart, one for each bar. Neighbours of one name are a group.
  bool groupsBars = false;          ///< The legend names the bars' series, since their categories do not.
  std::vector<Phrase> notes;
  double drawnUntil = infinity;  ///< The run's curves stop at this x.
  bool operator==(const Plot&) const = default;

  bool hasBars() const { return !categories.empty(); }
  /// In a new category, and within the range of y. A value that is not a number leaves its place empty.
  void addBar(const QString& category, const SeriesName& name, double value);
  /// One for each category. They point into this plot.
  std::vector<Bar> bars() const;
  double endOf(const Series& one) const { return one.atTicks ? std::min(drawnUntil, one.lostAt) : infinity; }
};

struct Chart {
  QString view;
  Plot plot;
  std::optional<double> cursor = {};
  Items atCursor = {};      ///< Follows the animation on screen.
  Items construction = {};  ///< Part of the figure.

  void markAtCursor(const SeriesName& name, Vec2 at) {
    atCursor.emplace_back(Mark{at, name.tone, Mark::Kind::Point}, name.tag());
  }
};

/// The plot with other ranges, where any are given. Bars keep their places.
Plot reframed(Plot plot, std::optional<Interval> x, std::optional<Interval> y);
/// The same for ranges of the quantities themselves, as users write them. Throws InputError if a logarithmic
/// axis cannot hold one.
Plot withRanges(Plot plot, const std::optional<Interval>& x, const std::optional<Interval>& y);

}  // namespace rebond
