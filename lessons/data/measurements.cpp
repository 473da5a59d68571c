#include "lessons/data/measurements.h"

#include <algorithm>

namespace rebond {

QStringList measurandIds() {
  return {"x", "y", "z", "angle", "vx", "vy", "vz", "ax", "ay", "az"};
}

Dimension dimensionOf(Measurand measurand) {
  if (measurand <= Measurand::Angle)
    return measurand == Measurand::Angle ? Dimension::Angle : Dimension::Length;
  return measurand < Measurand::Ax ? Dimension::Velocity : Dimension::Acceleration;
}

Measurand coordinateOf(Measurand measurand) {
  return measurand <= Measurand::Angle
             ? measurand
             : static_cast<Measurand>((static_cast<int>(measurand) - static_cast<int>(Measurand::Vx)) % 3);
}

QString siUnitOf(Dimension dimension) {
  return std::array{"m", "rad", "m/s", "m/s²", "s"}.at(static_cast<std::size_t>(dimension));
}

Channels Measurements::calibrated() const {
  Channels channels;
  double start = infinity;
  for (const auto& [measurand, points] : *asRead) {
    const auto axis = static_cast<std::size_t>(coordinateOf(measurand));
    const double origin = measurand <= Measurand::Angle ? calibration.origin.at(axis) : 0;
    const double factor = (calibration.isFlipped.at(axis) ? -1 : 1) *
                          (measurand == Measurand::Angle ? 1 : calibration.metresPerUnit);
    Channel kept{measurand};
    for (const auto [t, value] : points) {
      if (t + 1e-13 * std::abs(t) >= calibration.kept.min &&
          t - 1e-13 * std::abs(t) <= calibration.kept.max)  // converting its unit may have rounded it
        kept.points.push_back({t, factor * (value - origin)});
    }
    if (kept.points.empty())
      continue;
    start = std::min(start, kept.points.front().x);
    channels.push_back(std::move(kept));
  }
  for (Channel& channel : channels) {
    for (Vec2& point : channel.points)
      point.x -= start;
  }
  return channels;
}

std::array<double, 4> originAt(Origin where, const Measurements& measurements) {
  std::array<double, 4> origin{};
  for (const auto& [measurand, points] :
       Measurements{{}, measurements.asRead, {.kept = measurements.calibration.kept}}.calibrated()) {
    const std::size_t count = where == Origin::First ? 1 : points.size();
    for (std::size_t i = 0; i < count && measurand <= Measurand::Angle; ++i)
      origin.at(static_cast<std::size_t>(measurand)) += points[i].y / static_cast<double>(count);
  }
  return origin;
}

std::vector<double> timesOf(const Channels& channels) {
  std::vector<double> times;
  for (const Channel& channel : channels)
    std::ranges::transform(channel.points, std::back_inserter(times), &Vec2::x);
  if (channels.size() > 1)
    std::ranges::sort(times);
  times.erase(std::ranges::unique(times).begin(), times.end());
  return times;
}

const Channel* findChannel(const Channels& channels, Measurand measurand) {
  const auto found = std::ranges::find(channels, measurand, &Channel::measurand);
  return found == channels.end() ? nullptr : &*found;
}

}  // namespace rebond
