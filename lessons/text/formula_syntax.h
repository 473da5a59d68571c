#pragma once

#include <vector>

#include "lessons/text/input_error.h"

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

/// A comma that may be a decimal mark or may separate arguments, as in min(3,2). Saved scenes can hold one.
class AmbiguousComma : public FormulaError {
 public:
  using FormulaError::FormulaError;
};

class UnknownName : public FormulaError {
 public:
  using FormulaError::FormulaError;
};

/// What a formula says, in one spelling.
struct Expression {
  enum class Kind : std::uint8_t {
    Number,
    Variable,
    Constant,  ///< pi or e.
    Call,
    Brackets,
    Negation,
    Degrees,  ///< Its operand is followed by °.
    Power,
    Product,
    Sum,
    Comparison,
    And,
    Or,
    Choice,  ///< a ? b : c
  };

  Kind kind = Kind::Number;
  QString text = {};  ///< The digits or the name.
  std::vector<Expression> operands = {};
  QStringList signs = {};  ///< Between the operands, from Power to Or.

  /// The operands as `write` gives them, with the signs between.
  QString joined(const auto& write, const QString& space = {}) const {
    QString all = write(operands.front());
    for (qsizetype i = 0; i < signs.size(); ++i)
      all += space + signs[i] + space + write(operands[i + 1]);
    return all;
  }
  QString listed(const auto& write, const QString& separator) const {
    QStringList all;
    for (const Expression& operand : operands)
      all << write(operand);
    return all.join(separator);
  }
};

/// Reads a formula as people type it. Throws FormulaError.
Expression parseFormula(const QString& text, const QStringList& variables);

/// The name by which formulas know a variable: in small letters, with Greek ones spelt out, so that ω₀ gives
/// omega0. Throws FormulaError if it cannot be one.
QString variableNamed(const QString& name);

/// With plain digits, hyphens and spaces, and ^ before what was raised: 3·10⁻⁸ gives 3*10^-8.
QString inPlainSigns(const QString& text);

}  // namespace rebond
