#pragma once

#include <optional>

#include <QString>

namespace rebond {

/// The value of what a person typed in a field of this unit: a number or a formula, then perhaps the unit.
/// Where that is ° or °/s, π and the inverse functions bring radians, which are converted. Throws InputError.
double readTypedNumber(const QString& text, const QString& unit = {});

/// The same with no unit, and nothing in place of an error.
std::optional<double> parseNumber(const QString& text);

}  // namespace rebond
