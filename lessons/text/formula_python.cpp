#include "lessons/text/formula_python.h"

#include <cmath>

#include <QHash>
#include <QLocale>

#include "lessons/text/formula.h"

namespace rebond {
namespace {

QString inPython(const Expression& expression);

bool isConstant(const Expression& expression) {
  return expression.kind != Expression::Kind::Variable &&
         std::ranges::all_of(expression.operands, isConstant);
}

QString callInPython(const Expression& call) {
  static const QHash<QString, QString> spellings{{"ln", "np.log(%1)"},     {"rint", "np.floor(%1 + 0.5)"},
                                                 {"avg", "np.mean([%1])"}, {"sum", "np.sum([%1])"},
                                                 {"min", "np.min([%1])"},  {"max", "np.max([%1])"}};
  const bool isInverse = QStringList{"asin", "acos", "atan"}.contains(call.text.left(4));
  return spellings.value(call.text, (isInverse ? "np.arc" + call.text.mid(1) : "np." + call.text) + "(%1)")
      .arg(call.listed(inPython, ", "));
}

/// Python works out the constants that open a product or a power with its own numbers, which may raise an
/// error.
QString arithmeticInPython(const Expression& row) {
  Expression opening{row.kind};
  bool mayRaise = false;
  for (std::size_t i = 0; i < row.operands.size() && isConstant(row.operands[i]) && !mayRaise; ++i) {
    opening.operands.push_back(row.operands[i]);
    opening.signs = row.signs.first(static_cast<qsizetype>(i));
    mayRaise = i > 0 && !std::isfinite(Formula(opening, {})({}));
  }
  const auto operand = [&](const Expression& one) {
    return mayRaise && &one == row.operands.data() ? "np.float64(" + inPython(one) + ')' : inPython(one);
  };
  return row.kind == Expression::Kind::Power ? row.listed(operand, "**") : row.joined(operand, " ");
}

QString inPython(const Expression& expression) {
  using Kind = Expression::Kind;
  const auto operand = [&](std::size_t i) { return inPython(expression.operands[i]); };
  switch (expression.kind) {
    case Kind::Number:
      return QString::number(expression.text.toDouble(), 'g', QLocale::FloatingPointShortest);
    case Kind::Variable: return pythonName(expression.text);
    case Kind::Constant: return "np." + expression.text;
    case Kind::Call: return callInPython(expression);
    case Kind::Brackets: return '(' + operand(0) + ')';
    case Kind::Negation: return '-' + operand(0);
    case Kind::Degrees: return "np.radians(" + operand(0) + ')';
    case Kind::Choice: return QString("np.float64(%1 if %2 else %3)").arg(operand(1), operand(0), operand(2));
    case Kind::And: return "np.float64(bool(" + expression.listed(inPython, " and ") + "))";
    case Kind::Or: return "np.float64(bool(" + expression.listed(inPython, " or ") + "))";
    case Kind::Comparison: return "np.float64(" + expression.joined(inPython, " ") + ')';
    case Kind::Sum: return expression.joined(inPython, " ");
    default: return arithmeticInPython(expression);
  }
}

}  // namespace

QString pythonName(const QString& variable) {
  static const QStringList taken =
      QString(
          "as assert async await break class continue def del elif else except finally for from global if "
          "import in is lambda nonlocal not pass raise return try while with yield bool int print range np plt "
          "r v r0 v0 method name color dashes label curves points simulate midpoint rk4 explicit_euler "
          "semi_implicit_euler velocity_verlet")
          .split(' ');
  return taken.contains(variable) ? variable + '_' : variable;
}

QString formulaInPython(const QString& formula, const QStringList& variables) {
  return inPython(parseFormula(formula, variables));
}

}  // namespace rebond
