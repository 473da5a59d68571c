#pragma once

#include "lessons/scene/parameter_spec.h"

namespace rebond {

/// A number that the user has named, for their formulas.
struct NamedConstant {
  QString name;  ///< As it was typed, such as ω₀.
  QString id;    ///< As formulas know it, such as omega0.
  double value = 0;
  QString unit;
};

/// Reads a text such as `w = 2 rad/s; a = 0,5`. Throws InputError.
std::vector<NamedConstant> parseConstants(const QString& text);
std::vector<NamedConstant> constantsOf(const Scene& scene, FormulaKey key);

/// One parameter for each constant of the scene, which rewrites the text when it is set.
std::vector<ParameterSpec> constantParameters(const Scene& scene, FormulaKey key, const Condition& matters);

}  // namespace rebond
