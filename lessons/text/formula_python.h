#pragma once

#include <QStringList>

namespace rebond {

/// The same value in Python with NumPy, where the variables are NumPy's numbers. Like those, it gives inf or
/// nan where Python's own would raise an error. Throws FormulaError.
QString formulaInPython(const QString& formula, const QStringList& variables);

/// With an underscore added, if Python or Rebond's scripts use the name.
QString pythonName(const QString& variable);

}  // namespace rebond
