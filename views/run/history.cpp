#include "views/run/history.h"

namespace rebond {

void History::Extremes::include(Vec2 point) {
  if (point.y < low.y)
    low = point;
  if (point.y > high.y)
    high = point;
}

History::History(std::size_t columns, double h, Tick expectedTicks) : h_(h), columns_(columns) {
  for (Column& column : columns_)
    column.kept.reserve(std::min(mostRows, static_cast<std::size_t>(expectedTicks) + 1));
}

void History::append(std::span<const double> row) {
  curves_.clear();
  if (keptRows() == mostRows && count_ % stride_ == 0)
    halve();
  const double time = timeOf(count_);
  const bool isKept = count_++ % stride_ == 0;
  const bool isThinned = stride_ > 1;
  for (std::size_t i = 0; i < row.size(); ++i) {
    Column& column = columns_[i];
    column.latest = row[i];
    if (!isKept) {
      column.extremes.back().include({time, row[i]});
      continue;
    }
    column.kept.push_back(row[i]);
    if (isThinned)
      column.extremes.push_back({{time, row[i]}, {time, row[i]}});
  }
}

void History::forgetFrom(Tick tick) {
  count_ = tick;
  for (Column& column : columns_) {
    column.kept.resize(keptRows());
    column.extremes.resize(std::min(column.extremes.size(), keptRows()));
  }
}

Vec2 History::sample(const Column& column, std::size_t row) const {
  return {timeOf(static_cast<Tick>(row) * stride_), column.kept[row]};
}

void History::halve() {
  for (Column& column : columns_) {
    std::vector<Extremes>& extremes = column.extremes;
    for (std::size_t row = extremes.size(); row < mostRows; ++row)
      extremes.push_back({sample(column, row), sample(column, row)});
    for (std::size_t row = 0; row < mostRows / 2; ++row) {
      Extremes merged = extremes[2 * row];
      merged.include(extremes[2 * row + 1].low);
      merged.include(extremes[2 * row + 1].high);
      extremes[row] = merged;
      column.kept[row] = column.kept[2 * row];
    }
    column.kept.resize(mostRows / 2);
    extremes.resize(mostRows / 2);
  }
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
    add(sample(columns_[column], row));
    if (stride_ > 1) {
      const auto [low, high] = columns_[column].extremes[row];
      add(low.x < high.x ? low : high);
      add(low.x < high.x ? high : low);
    }
  }
  add({timeOf(count_ - 1), latest(column)});
  return cached = std::make_shared<const std::vector<Vec2>>(std::move(points));
}

std::vector<Vec2> History::path(std::size_t xColumn, std::size_t yColumn, Tick until) const {
  std::vector<Vec2> points(std::min(keptRows(), static_cast<std::size_t>(until / stride_) + 1));
  for (std::size_t row = 0; row < points.size(); ++row)
    points[row] = {columns_[xColumn].kept[row], columns_[yColumn].kept[row]};
  return points;
}

}  // namespace rebond
