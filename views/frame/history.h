#pragma once

#include <map>
#include <span>

#include "model/scene/scene.h"
#include "views/frame/chart.h"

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
  double latest(std::size_t column) const { return latest_[column]; }

 private:
  struct Extremes {
    Vec2 low;  ///< Time and value.
    Vec2 high;
    void include(Vec2 point);
  };

  std::size_t keptRows() const { return rows_.size() / latest_.size(); }
  double timeOf(Tick tick) const { return static_cast<double>(tick) * h_; }
  Vec2 sample(std::size_t row, std::size_t column) const;
  void halve();

  double h_ = 0;
  Tick count_ = 0;
  Tick stride_ = 1;
  std::vector<double> rows_;
  std::vector<Extremes> extremes_;  ///< Laid out as rows_. Empty while every row is kept.
  std::vector<double> latest_;
  mutable std::map<std::size_t, Curve> curves_;
};

}  // namespace rebond
