#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <QStringList>

#include "model/core/bounds.h"

namespace rebond {

enum class Measurand : std::uint8_t { X, Y, Z, Angle, Vx, Vy, Vz, Ax, Ay, Az };
enum class Dimension : std::uint8_t { Length, Angle, Velocity, Acceleration, Time };

/// In the order of Measurand.
QStringList measurandIds();
inline QString idOf(Measurand measurand) {
  return measurandIds()[static_cast<int>(measurand)];
}
Dimension dimensionOf(Measurand measurand);
/// The coordinate that it is a derivative of, or itself.
Measurand coordinateOf(Measurand measurand);
QString siUnitOf(Dimension dimension);

/// One measured quantity against rising time, in seconds.
struct Channel {
  Measurand measurand = Measurand::X;
  std::vector<Vec2> points = {};
  bool operator==(const Channel&) const = default;
};
using Channels = std::vector<Channel>;

/// From a table's frame of reference to the model's.
struct Calibration {
  std::array<double, 4> origin = {};  ///< By coordinate, in the table's own numbers, once in SI units.
  std::array<bool, 4> isFlipped = {};
  double metresPerUnit = 1;  ///< For a table in pixels.
  Interval kept{-infinity, infinity};
  bool operator==(const Calibration&) const = default;
};

struct Estimate {
  std::string parameter;
  double value = 0;        ///< In the unit shown.
  double uncertainty = 0;  ///< One standard deviation.
  bool operator==(const Estimate&) const = default;
};

struct Fit {
  std::vector<Estimate> estimates;
  double rms = 0;  ///< While the model gives another, it is no longer the one that was fitted.
  bool operator==(const Fit&) const = default;
};

/// Measured points, laid over a scene. They are kept as they were read, so that no calibration loses any.
struct Measurements {
  QString name;
  std::shared_ptr<const Channels> asRead;  ///< Shared, since each step of the undo history holds them.
  Calibration calibration = {};
  std::optional<Fit> fit = {};

  bool operator==(const Measurements& other) const {
    return name == other.name && calibration == other.calibration && fit == other.fit &&
           (asRead == other.asRead || *asRead == *other.asRead);
  }
  /// The kept points in the model's frame, with t = 0 at the first. Channels with none are left out.
  Channels calibrated() const;
};

/// Where the first kept point is, or their mean, as an origin.
enum class Origin : std::uint8_t { First, Mean };
std::array<double, 4> originAt(Origin where, const Measurements& measurements);

/// Every time at which something was measured, rising.
std::vector<double> timesOf(const Channels& channels);
const Channel* findChannel(const Channels& channels, Measurand measurand);

}  // namespace rebond
