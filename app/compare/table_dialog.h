#pragma once

#include <QWidget>

#include "lessons/data/columns.h"

namespace rebond {

/// How a table is turned into measurements.
struct TableChoice {
  const DataTable* table;  ///< Null if only what was read from it is left.
  Measurable measurable;
  ColumnUses uses;
  Measurements measurements;
};

/// Shows the table, and lets the user choose its columns, its units and its calibration. `doubt` says why
/// they are asked. False if they give up.
bool askAboutTable(TableChoice& choice, const QString& doubt, QWidget* parent);

}  // namespace rebond
