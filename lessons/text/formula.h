#pragma once

#include <map>
#include <memory>
#include <span>

#include "lessons/text/input_error.h"

namespace mu {
class Parser;
}

namespace rebond {

/// A formula that cannot be read, with the part of it to point at. That part is empty for its end.
class FormulaError : public InputError {
 public:
  explicit FormulaError(QString cause, QString culprit = {})
      : InputError(std::move(cause)), culprit_(std::move(culprit)) {}
  const QString& culprit() const { return culprit_; }

 private:
  QString culprit_;
};

/// A formula that a person typed, such as `gap > 0,5 && max(a; b) < 1/20`. Comma and point are both decimal
/// marks, and `;` separates arguments.
class Formula {
 public:
  /// Throws FormulaError.
  Formula(const QString& text, const QStringList& variables);
  ~Formula();

  /// Takes the variables' values, in their order.
  double operator()(std::span<const double> values);

 private:
  std::vector<double> values_;  ///< The parser keeps their addresses.
  std::unique_ptr<mu::Parser> parser_;
};

double evaluateFormula(const QString& formula, const std::map<QString, double>& variables);

/// From how people write to what muParser reads.
QString normalizedFormula(const QString& formula);

}  // namespace rebond
