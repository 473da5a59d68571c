#pragma once

#include <optional>
#include <vector>

#include <QCoreApplication>
#include <QStringList>

namespace rebond {

struct DataText {
  Q_DECLARE_TR_FUNCTIONS(DataText)
};

/// The cells of a table of measurements, less its titles and notes.
struct DataTable {
  struct Row {
    int line = 0;
    QStringList cells;
  };

  QString file;
  QStringList headers;  ///< One for each column, with its unit in brackets if that had a row of its own.
  std::vector<Row> rows;
};

/// From a file or the clipboard. Throws InputError.
DataTable readDataTable(const QByteArray& bytes, const QString& file);

/// With either decimal mark. Nothing for any other text.
std::optional<double> numberInCell(const QString& cell);
/// True for an empty cell, and for what programs write in the place of a number that they do not have.
bool isMissing(const QString& cell);

}  // namespace rebond
