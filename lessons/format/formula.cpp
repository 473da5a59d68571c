#include "lessons/format/formula.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <muParser.h>

#include "lessons/format/input_error.h"
#include "lessons/format/limits.h"
#include "model/core/transform.h"

namespace rebond {
namespace {

struct FormulaText {
  Q_DECLARE_TR_FUNCTIONS(FormulaText)
};

/// From how people write to what muParser reads. Alone, = would assign.
QString normalized(const QString& formula) {
  static const QRegularExpression loneEquals("(?<![<>=!])=(?!=)");
  static const QRegularExpression conjunction(R"(\b(and|et)\b)");
  static const QRegularExpression disjunction(R"(\b(or|ou)\b)");
  return formula.simplified()
      .toLower()
      .replace(',', '.')
      .replace("−", "-")
      .replace("×", "*")
      .replace("≤", "<=")
      .replace("≥", ">=")
      .replace("≠", "!=")
      .replace(loneEquals, "==")
      .replace(conjunction, "&&")
      .replace(disjunction, "||");
}

QString explained(const mu::ParserError& error, const QString& formula, const QStringList& names) {
  const QString token = QString::fromStdString(error.GetToken());
  const QString name = QRegularExpression("^[a-z_][a-z0-9_]*").match(token).captured();
  if (error.GetCode() == mu::ecUNASSIGNABLE_TOKEN && !name.isEmpty())
    return FormulaText::tr("Unknown value %1.").arg(quoted(name)) + ' ' + suggestion(name, names);
  if (error.GetCode() == mu::ecTOO_FEW_PARAMS || error.GetCode() == mu::ecTOO_MANY_PARAMS)
    return FormulaText::tr("%1 has the wrong number of arguments. Separate them with semicolons.")
        .arg(quoted(token));
  if (error.GetCode() == mu::ecMISSING_PARENS)
    return FormulaText::tr("A closing bracket is missing in %1.").arg(quoted(formula));
  if (error.GetPos() < 0 || error.GetPos() >= formula.size())
    return FormulaText::tr("The formula %1 is incomplete.").arg(quoted(formula));
  return FormulaText::tr("The formula cannot be read from %1.")
      .arg(quoted(formula.mid(std::max(0, error.GetPos() - 1)).trimmed()));
}

}  // namespace

double evaluateFormula(const QString& formula, const std::map<QString, double>& variables) {
  if (formula.size() > limits::formulaCharacters)
    throw InputError(FormulaText::tr("A formula has at most %L1 characters.").arg(limits::formulaCharacters));
  const QString plain = normalized(formula);
  std::map<QString, double> storage = variables;  // muParser keeps their addresses
  try {
    mu::Parser parser;
    parser.SetArgSep(';');
    parser.DefineConst("pi", pi);
    for (auto& [name, value] : storage)
      parser.DefineVar(name.toStdString(), &value);
    parser.SetExpr(plain.toStdString());
    const double result = parser.Eval();
    if (parser.GetNumResults() != 1)
      throw InputError(FormulaText::tr(
          "A semicolon only separates the arguments of a function. Join conditions with && or ||."));
    return result;
  } catch (const mu::ParserError& error) {
    QStringList names;
    for (const auto& variable : variables)
      names << variable.first;
    throw InputError(explained(error, plain, names));
  }
}

}  // namespace rebond
