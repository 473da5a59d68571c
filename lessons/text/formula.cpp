#include "lessons/text/formula.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <muParser.h>

#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "model/core/transform.h"

namespace rebond {
namespace {

struct FormulaText {
  Q_DECLARE_TR_FUNCTIONS(FormulaText)
};

FormulaError explained(const mu::ParserError& error, const QString& formula, const QStringList& names) {
  const QString token = QString::fromStdString(error.GetToken()).trimmed();
  const QString name = QRegularExpression("^[a-z_][a-z0-9_]*").match(token).captured();
  if (error.GetCode() == mu::ecUNASSIGNABLE_TOKEN && !name.isEmpty())
    return FormulaError(
        FormulaText::tr("Unknown value %1.").arg(quoted(name)) + ' ' + suggestion(name, names), name);
  if (error.GetCode() == mu::ecTOO_FEW_PARAMS || error.GetCode() == mu::ecTOO_MANY_PARAMS)
    return FormulaError(
        FormulaText::tr("%1 has the wrong number of arguments. Separate them with semicolons.")
            .arg(quoted(token)),
        token);
  if (error.GetCode() == mu::ecMISSING_PARENS)
    return FormulaError(FormulaText::tr("A closing bracket is missing in %1.").arg(quoted(formula)));
  if (error.GetCode() == mu::ecUNEXPECTED_VAR || error.GetCode() == mu::ecUNEXPECTED_FUN ||
      error.GetCode() == mu::ecUNEXPECTED_VAL)
    return FormulaError(FormulaText::tr("An operator, such as *, is missing before %1.").arg(quoted(token)),
                        token);
  if (error.GetCode() == mu::ecUNEXPECTED_EOF || token.isEmpty())
    return FormulaError(FormulaText::tr("The formula %1 is incomplete.").arg(quoted(formula)));
  return FormulaError(FormulaText::tr("The formula cannot be read from %1.").arg(quoted(token)), token);
}

}  // namespace

QString normalizedFormula(const QString& formula) {
  static const QRegularExpression loneEquals("(?<![<>=!])=(?!=)");  // it would assign
  static const QRegularExpression conjunction(R"(\b(and|et)\b)");
  static const QRegularExpression disjunction(R"(\b(or|ou)\b)");
  return formula.simplified()
      .toLower()
      .replace(',', '.')
      .replace("−", "-")
      .replace("×", "*")
      .replace("²", "^2")
      .replace("³", "^3")
      .replace("≤", "<=")
      .replace("≥", ">=")
      .replace("≠", "!=")
      .replace(loneEquals, "==")
      .replace(conjunction, "&&")
      .replace(disjunction, "||");
}

Formula::Formula(const QString& text, const QStringList& variables)
    : values_(variables.size()), parser_(std::make_unique<mu::Parser>()) {
  if (text.size() > limits::formulaCharacters)
    throw FormulaError(
        FormulaText::tr("A formula has at most %L1 characters.").arg(limits::formulaCharacters));
  try {
    parser_->SetArgSep(';');
    parser_->DefineConst("pi", pi);
    for (qsizetype i = 0; i < variables.size(); ++i)
      parser_->DefineVar(variables[i].toStdString(), &values_[i]);
    parser_->SetExpr(normalizedFormula(text).toStdString());
    parser_->Eval();  // which is when it is read
  } catch (const mu::ParserError& error) {
    throw explained(error, text, variables);
  }
  if (parser_->GetNumResults() != 1)
    throw FormulaError(
        FormulaText::tr(
            "A semicolon only separates the arguments of a function. Join conditions with && or ||."),
        ";");
}

Formula::~Formula() = default;

double Formula::operator()(std::span<const double> values) {
  std::ranges::copy(values, values_.begin());
  return parser_->Eval();
}

double evaluateFormula(const QString& formula, const std::map<QString, double>& variables) {
  QStringList names;
  std::vector<double> values;
  for (const auto& [name, value] : variables) {
    names << name;
    values.push_back(value);
  }
  return Formula(formula, names)(values);
}

}  // namespace rebond
