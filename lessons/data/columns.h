#pragma once

#include "lessons/data/column_header.h"
#include "lessons/data/data_table.h"
#include "lessons/text/input_error.h"

namespace rebond {

/// A table that can be read once the user has answered a question.
class UnclearTable : public InputError {
 public:
  enum class Doubt : std::uint8_t { Columns, Unit, PixelSize };
  UnclearTable(Doubt doubt, QString cause, QString file, QString example = {})
      : InputError(std::move(cause), std::move(file)), doubt_(doubt), example_(std::move(example)) {}

  Doubt doubt() const { return doubt_; }
  /// An answer that it could have, such as "t=1,y=2".
  const QString& example() const { return example_; }

 private:
  Doubt doubt_;
  QString example_;
};

struct ColumnUse {
  int column = 0;
  std::optional<Measurand> measurand;  ///< Absent for a time.
  QString unit;                        ///< Empty stands for the SI's, but for an angle.

  QString id() const { return measurand ? idOf(*measurand) : "t"; }
  Dimension dimension() const { return measurand ? dimensionOf(*measurand) : Dimension::Time; }
};
using ColumnUses = std::vector<ColumnUse>;

/// What a system can be held against, the most telling first. A lone y is a plain number, in any unit.
using Measurable = std::vector<Measurand>;

/// What the headers suggest: the times, and the positions or, failing those, their derivatives.
ColumnUses proposedColumns(const DataTable& table, const Measurable& measurable);
/// Throws UnclearTable unless the headers leave no other choice.
void checkProposal(const DataTable& table, const ColumnUses& proposed, const Measurable& measurable);

/// Each measured column takes the nearest time on its left. Throws InputError, or UnclearTable.
Channels readChannels(const DataTable& table, const ColumnUses& uses, const Measurable& measurable,
                      bool hasPixelSize);

}  // namespace rebond
