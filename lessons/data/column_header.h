#pragma once

#include "lessons/data/measurements.h"

namespace rebond {

/// What the header of a column says.
struct ColumnHeader {
  QString name;  ///< Less its unit, and less what programs add, such as "Run #1".
  QString unit;
  bool isTime = false;
  std::optional<Dimension> dimension = {};   ///< Of what was measured, if the name tells.
  std::optional<Measurand> coordinate = {};  ///< Absent from a bare "Position".
};
ColumnHeader readHeader(const QString& header);

/// What turns a unit into the SI's. Nothing if it cannot be read, or is of another dimension. A pixel counts
/// as 1.
std::optional<double> factorOf(const QString& unit, Dimension dimension);
bool isInPixels(const QString& unit);
/// In brackets or not.
bool isKnownUnit(const QString& text);
/// The usual ones, to choose from.
QStringList unitsOf(Dimension dimension);

}  // namespace rebond
