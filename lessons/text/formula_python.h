#pragma once

#include <QString>

namespace rebond {

/// The same value in Python with NumPy. It takes a formula that `Formula` has accepted.
QString formulaInPython(const QString& formula);

}  // namespace rebond
