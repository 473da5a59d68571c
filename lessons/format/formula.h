#pragma once

#include <map>

#include <QString>

namespace rebond {

/// The value of a formula that a person typed, such as `gap > 0,5 && max(a; b) < 1/20`. Comma and point are
/// both decimal marks, and `;` separates arguments. Throws InputError.
double evaluateFormula(const QString& formula, const std::map<QString, double>& variables);

}  // namespace rebond
