#pragma once

#include <map>
#include <memory>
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

double evaluateFormula(const QString& formula, const std::map<QString, double>& variables);

}  // namespace rebond
