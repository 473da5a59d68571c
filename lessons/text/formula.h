#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>

#include "lessons/text/formula_syntax.h"

namespace mu {
class Parser;
}

namespace rebond {

/// A formula that a person typed, such as `gap > 0,5 && max(a; b) < 1/20`. Comma and point are both decimal
/// marks, and `;` separates arguments.
class Formula {
 public:
  /// Throws FormulaError.
  Formula(const QString& text, const QStringList& variables);
  Formula(const Expression& expression, const QStringList& variables);
  ~Formula();

  /// Takes the variables' values, in their order.
  double operator()(std::span<const double> values);

 private:
  std::vector<double> values_;  ///< The parser keeps their addresses.
  std::unique_ptr<mu::Parser> parser_;
};

/// A formula whose value changes wherever these switch from one branch to another: at a comparison, or within
/// abs, sign, rint, min or max. Switches that depend on a variable of `ignored` are left out. Nothing if none
/// is left.
std::optional<Expression> regimeOf(const std::vector<Expression>& formulas, const QStringList& ignored);

/// With numbers in the place of these variables.
Expression withValues(Expression expression, const std::map<QString, double>& values);

double evaluateFormula(const QString& formula, const std::map<QString, double>& variables);

}  // namespace rebond
