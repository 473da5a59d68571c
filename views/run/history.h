#pragma once

#include <map>
#include <span>

#include "model/scene/scene.h"
#include "views/figure/chart.h"

namespace rebond {

/// A run's measurements, one row a tick. Past a cap, only every second, fourth, ... row is kept, with each
/// column's extremes between them, so that memory is bounded and no peak is lost.
class History {
 public:
  static constexpr std::size_t mostRows = 16'384;

  History() = default;
  History(std::size_t columns, double h, Tick expectedTicks);

  void append(std::span<const double> row);
  /// The tick must be one whose row is kept.
  void forgetFrom(Tick tick);

  /// A column against time.
  Curve curve(std::size_t column) const;
  /// One column against another, from the start to a tick.
  std::vector<Vec2> path(std::size_t xColumn, std::size_t yColumn, Tick until) const;
  double latest(std::size_t column) const { return columns_[column].latest; }

 private:
  struct Extremes {
    Vec2 low;  ///< Time and value.
    Vec2 high;
    void include(Vec2 point);
  };

  /// Kept apart, since a chart reads a few whole columns out of dozens.
  struct Column {
    std::vector<double> kept;
    std::vector<Extremes> extremes;  ///< From each kept value to the next. Empty while every row is kept.
    double latest = 0;
  };

  std::size_t keptRows() const { return static_cast<std::size_t>((count_ + stride_ - 1) / stride_); }
  double timeOf(Tick tick) const { return static_cast<double>(tick) * h_; }
  Vec2 sample(const Column& column, std::size_t row) const;
  void halve();

  double h_ = 0;
  Tick count_ = 0;
  Tick stride_ = 1;
  std::vector<Column> columns_;
  mutable std::map<std::size_t, Curve> curves_;
};

}  // namespace rebond
