#include "views/frame/history.h"

namespace rebond {

void History::Extremes::include(Vec2 point) {
  if (point.y < low.y)
    low = point;
  if (point.y > high.y)
    high = point;
}

History::History(std::size_t columns, double h, Tick expectedTicks) : h_(h), latest_(columns) {
  rows_.reserve(columns * std::min(mostRows, static_cast<std::size_t>(expectedTicks) + 1));
}

void History::append(std::span<const double> row) {
  curves_.clear();
  std::ranges::copy(row, latest_.begin());
  if (rows_.size() == mostRows * row.size() && count_ % stride_ == 0)
    halve();
  const double time = timeOf(count_);
  if (count_++ % stride_ == 0) {
    rows_.insert(rows_.end(), row.begin(), row.end());
    for (std::size_t column = 0; stride_ > 1 && column < row.size(); ++column)
      extremes_.push_back({{time, row[column]}, {time, row[column]}});
    return;
  }
  const std::span open = std::span(extremes_).last(row.size());
  for (std::size_t column = 0; column < row.size(); ++column)
    open[column].include({time, row[column]});
}

void History::forgetFrom(Tick tick) {
  count_ = tick;
  rows_.resize(static_cast<std::size_t>(tick / stride_) * latest_.size());
  extremes_.resize(std::min(extremes_.size(), rows_.size()));
}

Vec2 History::sample(std::size_t row, std::size_t column) const {
  return {timeOf(static_cast<Tick>(row) * stride_), rows_[row * latest_.size() + column]};
}

void History::halve() {
  const std::size_t columns = latest_.size();
  for (std::size_t i = extremes_.size(); i < rows_.size(); ++i)
    extremes_.push_back({sample(i / columns, i % columns), sample(i / columns, i % columns)});
  for (std::size_t row = 0; row < mostRows / 2; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const std::size_t from = 2 * row * columns + column;
      Extremes merged = extremes_[from];
      merged.include(extremes_[from + columns].low);
      merged.include(extremes_[from + columns].high);
      extremes_[row * columns + column] = merged;
      rows_[row * columns + column] = rows_[from];
    }
  }
  rows_.resize(rows_.size() / 2);
  extremes_.resize(rows_.size());
  stride_ *= 2;
}

Curve History::curve(std::size_t column) const {
  Curve& cached = curves_[column];
  if (cached)
    return cached;
  std::vector<Vec2> points;
  points.reserve(keptRows());
  const auto add = [&](Vec2 point) {
    if (points.empty() || point.x > points.back().x)
      points.push_back(point);
  };
  for (std::size_t row = 0, count = keptRows(); row < count; ++row) {
    add(sample(row, column));
    if (stride_ > 1) {
      const auto [low, high] = extremes_[row * latest_.size() + column];
      add(low.x < high.x ? low : high);
      add(low.x < high.x ? high : low);
    }
  }
  add({timeOf(count_ - 1), latest_[column]});
  return cached = std::make_shared<const std::vector<Vec2>>(std::move(points));
}

std::vector<Vec2> History::path(std::size_t xColumn, std::size_t yColumn, Tick until) const {
  std::vector<Vec2> points(std::min(keptRows(), static_cast<std::size_t>(until / stride_) + 1));
  for (std::size_t row = 0; row < points.size(); ++row)
    points[row] = {sample(row, xColumn).y, sample(row, yColumn).y};
  return points;
}

}  // namespace rebond
