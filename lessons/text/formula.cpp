#include "lessons/text/formula.h"

#include <array>

#include <muParser.h>

#include "model/core/transform.h"

namespace rebond {
namespace {

/// Takes a, the place of a sign in the list below, b, another sign, c and so on.
double chainHolds(const double* items, int count) {
  for (int i = 0; i + 2 < count; i += 2) {
    const double a = items[i];
    const double b = items[i + 2];
    if (!std::array{a < b, b < a, a <= b, a >= b, a == b, a != b}.at(static_cast<std::size_t>(items[i + 1])))
      return 0;
  }
  return 1;
}

QString forMuParser(const Expression& expression) {
  using Kind = Expression::Kind;
  const auto operand = [&](std::size_t i) { return forMuParser(expression.operands[i]); };
  switch (expression.kind) {
    case Kind::Number:
    case Kind::Variable: return expression.text;
    case Kind::Constant: return expression.text == "e" ? "_e" : "pi";
    case Kind::Call:
    case Kind::Brackets: return expression.text + '(' + expression.listed(forMuParser, ";") + ')';
    case Kind::Negation: return "(-" + operand(0) + ')';
    case Kind::Degrees: return "_degrees(" + operand(0) + ')';
    case Kind::Choice: return operand(0) + '?' + operand(1) + ':' + operand(2);
    case Kind::And:
    case Kind::Or:  // muParser would cut a constant such as 0.5 down to 0
      return expression.joined([](const Expression& test) { return '(' + forMuParser(test) + ")!=0"; });
    default: break;
  }
  if (expression.kind != Kind::Comparison || expression.signs.size() == 1)
    return expression.joined(forMuParser);
  static const QStringList comparisons{"<", ">", "<=", ">=", "==", "!="};
  QString chain = "_chain(" + operand(0);
  for (qsizetype i = 0; i < expression.signs.size(); ++i)
    chain += ';' + QString::number(comparisons.indexOf(expression.signs[i])) + ';' + operand(i + 1);
  return chain + ')';
}

bool uses(const Expression& expression, const QStringList& variables) {
  return (expression.kind == Expression::Kind::Variable && variables.contains(expression.text)) ||
         std::ranges::any_of(expression.operands,
                             [&](const Expression& part) { return uses(part, variables); });
}

/// Each has a whole value, which says on which side of a switch the variables are.
void collectSwitches(const Expression& expression, std::vector<Expression>& switches) {
  using Kind = Expression::Kind;
  const std::vector<Expression>& operands = expression.operands;
  const auto addOrder = [&](const Expression& a, const Expression& b) {
    switches.push_back({Kind::Comparison, {}, {{Kind::Brackets, {}, {a}}, {Kind::Brackets, {}, {b}}}, {"<"}});
  };
  const QString function = expression.kind == Kind::Call ? expression.text : QString();
  if (expression.kind == Kind::Comparison || function == "min" || function == "max") {
    for (std::size_t i = 1; i < operands.size(); ++i)
      addOrder(operands[i - 1], operands[i]);
  } else if (function == "abs" || function == "sign") {
    addOrder(operands.front(), {Kind::Number, "0"});
  } else if (function == "rint") {
    switches.push_back(expression);
  }
  for (const Expression& operand : operands)
    collectSwitches(operand, switches);
}

}  // namespace

Formula::Formula(const QString& text, const QStringList& variables)
    : Formula(parseFormula(text, variables), variables) {}

Formula::Formula(const Expression& expression, const QStringList& variables)
    : values_(variables.size()), parser_(std::make_unique<mu::Parser>()) {
  try {
    parser_->SetArgSep(';');
    parser_->DefineConst("pi", pi);
    parser_->DefineFun("_chain", chainHolds);
    parser_->DefineFun("_degrees", +[](double degrees) { return toRadians(degrees); });
    for (qsizetype i = 0; i < variables.size(); ++i)
      parser_->DefineVar(variables[i].toStdString(), &values_[i]);
    parser_->SetExpr(forMuParser(expression).toStdString());
    parser_->Eval();  // which is when it is read
  } catch (const mu::ParserError& error) {
    throw FormulaError(QString::fromStdString(error.GetMsg()));
  }
}

Formula::~Formula() = default;

double Formula::operator()(std::span<const double> values) {
  std::ranges::copy(values, values_.begin());
  return parser_->Eval();
}

std::optional<Expression> regimeOf(const std::vector<Expression>& formulas, const QStringList& ignored) {
  using Kind = Expression::Kind;
  constexpr qsizetype longest =
      10'000;  // characters: nested switches repeat one another, and muParser has a limit
  std::vector<Expression> switches;
  for (const Expression& formula : formulas)
    collectSwitches(formula, switches);
  // With weights that are logarithms of different numbers, two changes do not cancel.
  Expression sum{Kind::Sum};
  qsizetype size = 0;
  for (const Expression& one : switches) {
    if (uses(one, ignored))
      continue;
    size += forMuParser(one).size() + 24;
    if (size > longest)
      break;
    const Expression weight{
        Kind::Number, QString::number(std::log(static_cast<double>(sum.operands.size()) + pi), 'g', 15)};
    sum.operands.push_back({Kind::Product, {}, {weight, {Kind::Brackets, {}, {one}}}, {"*"}});
  }
  if (sum.operands.empty())
    return std::nullopt;
  sum.signs.fill("+", std::ssize(sum.operands) - 1);
  return sum;
}

Expression withValues(Expression expression, const std::map<QString, double>& values) {
  using Kind = Expression::Kind;
  if (const auto found = values.find(expression.text);
      expression.kind == Kind::Variable && found != values.end()) {
    const Expression size{Kind::Number, QString::number(std::abs(found->second), 'g', 17)};
    return found->second < 0 ? Expression{Kind::Negation, {}, {size}} : size;
  }
  for (Expression& operand : expression.operands)
    operand = withValues(std::move(operand), values);
  return expression;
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
