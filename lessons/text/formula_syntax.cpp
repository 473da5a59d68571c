#include "lessons/text/formula_syntax.h"

#include <algorithm>
#include <functional>

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include "lessons/text/limits.h"

namespace rebond {
namespace {

struct FormulaText {
  Q_DECLARE_TR_FUNCTIONS(FormulaText)
};

const QStringList& functionsOfOne() {
  static const QStringList names{"abs",  "acos", "acosh", "asin", "asinh", "atan",  "atanh",
                                 "cos",  "cosh", "exp",   "ln",   "log",   "log10", "log2",
                                 "rint", "sign", "sin",   "sinh", "sqrt",  "tan",   "tanh"};
  return names;
}

const QStringList& functionsOfSeveral() {
  static const QStringList names{"atan2", "avg", "max", "min", "sum"};
  return names;
}

/// In small Latin letters and plain digits, but for π, which is no name.
QString speltOut(const QString& text) {
  static const QStringList greek =
      QString(
          "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron π rho sigma "
          "sigma tau upsilon phi chi psi omega")
          .split(' ');
  QString latin;
  const QString small = text.toLower().replace(u'µ', u'μ');
  for (const QChar sign : small) {
    if (sign >= u'α' && sign <= u'ω')
      latin += greek[sign.unicode() - u'α'];
    else
      latin += sign >= u'₀' && sign <= u'₉' ? QChar('0' + sign.digitValue()) : sign;
  }
  return latin;
}

QStringList formulaTokens(const QString& text) {
  static const QRegularExpression timesTen(R"((?<=\d) ?x ?(?=10\^))");
  // Digits may come in groups of three, on either side of the decimal mark, but not in an exponent.
  static const QRegularExpression token(
      R"(((?<!\^)(?<!\^-)[1-9]\d{0,2}( \d{3})+(?!\d)|\d+|(?=[.,]\d))([.,]((\d{3} )+\d{1,3}(?!\d)|\d*))?(e[-+]?\d+)?|[a-z_][a-z_\d]*|[<>=!]=|<>|&&|\|\||\S)");
  static const QHash<QString, QString> spellings{
      {"=", "=="},   {"≤", "<="},  {"⩽", "<="},  {"≥", ">="},  {"⩾", ">="}, {"≠", "!="},  {"<>", "!="},
      {"and", "&&"}, {"et", "&&"}, {"or", "||"}, {"ou", "||"}, {"π", "pi"}, {"_pi", "pi"}};
  QStringList tokens;
  for (const QRegularExpressionMatch& match :
       token.globalMatch(speltOut(inPlainSigns(text)).replace(timesTen, "*")))
    tokens << spellings.value(match.captured(), match.captured());
  return tokens;
}

class FormulaParser {
 public:
  FormulaParser(const QString& text, QStringList variables)
      : text_(text), variables_(std::move(variables)), tokens_(formulaTokens(text)) {}

  Expression whole() {
    Expression all = choice();
    if (next() == ";")
      throw FormulaError(
          FormulaText::tr(
              "A semicolon only separates the arguments of a function. Join conditions with && or ||."),
          ";");
    if (!next().isEmpty())
      failHere();
    return all;
  }

 private:
  using Kind = Expression::Kind;

  static bool isNumber(const QString& token) {
    return std::ranges::any_of(token.left(2), [](QChar c) { return c >= '0' && c <= '9'; }) && !isName(token);
  }
  static bool isName(const QString& token) {
    return !token.isEmpty() && (token[0] == '_' || (token[0] >= 'a' && token[0] <= 'z'));
  }
  static Expression around(Kind kind, Expression operand, const QString& text = {}) {
    Expression outer{kind, text};
    outer.operands.push_back(std::move(operand));
    return outer;
  }

  QString next() const { return tokens_.value(at_); }
  bool take(const QString& token) { return next() == token && ++at_ > 0; }

  [[noreturn]] void failHere() const {
    if (next().isEmpty())
      throw FormulaError(FormulaText::tr("The formula %1 is incomplete.").arg(quoted(text_)));
    if (isName(next()) || isNumber(next()) || next() == "(")
      throw FormulaError(FormulaText::tr("An operator, such as *, is missing before %1.").arg(quoted(next())),
                         next());
    throw FormulaError(FormulaText::tr("The formula cannot be read from %1.").arg(quoted(next())), next());
  }

  void closeBracket() {
    if (next().isEmpty())
      throw FormulaError(FormulaText::tr("A closing bracket is missing in %1.").arg(quoted(text_)));
    if (!take(")"))
      failHere();
  }

  /// 2π and π√2 need no sign. After a division or a power, people would not agree on what they mean.
  bool takesImpliedProduct(const Expression& row) const {
    const bool followsPi = tokens_.value(at_ - 1) == "pi" && (isName(next()) || next() == "(");
    if (!followsPi && next() != "pi" && next() != "√")
      return false;
    if (row.signs.endsWith("/") || tokens_.value(at_ - 2) == "^")
      throw FormulaError(
          FormulaText::tr("This can be read in two ways. Add brackets, as in 1/(2π), or a sign *."),
          next() == "pi" ? "π" : next());
    return true;
  }

  Expression row(Kind kind, const QStringList& signs, const std::function<Expression()>& operand) {
    Expression all = around(kind, operand());
    while (signs.contains(next()) || (kind == Kind::Product && takesImpliedProduct(all))) {
      all.signs << (signs.contains(next()) ? tokens_[at_++] : QString("*"));
      all.operands.push_back(operand());
    }
    return all.signs.isEmpty() ? std::move(all.operands.front()) : std::move(all);
  }

  Expression choice() {
    const auto product = [this] { return row(Kind::Product, {"*", "/"}, [this] { return power(); }); };
    const auto sum = [&] { return row(Kind::Sum, {"+", "-"}, product); };
    const auto comparison = [&] { return row(Kind::Comparison, {"<", ">", "<=", ">=", "==", "!="}, sum); };
    Expression test = row(Kind::Or, {"||"}, [&] { return row(Kind::And, {"&&"}, comparison); });
    if (!take("?"))
      return test;
    Expression chosen = around(Kind::Choice, std::move(test));
    chosen.operands.push_back(choice());
    if (!take(":"))
      failHere();
    chosen.operands.push_back(choice());
    return chosen;
  }

  Expression power() {
    const bool isNegated = !take("+") && take("-");
    Expression raised = atom();
    if (take("°"))
      raised = around(Kind::Degrees, std::move(raised));
    if (take("^")) {
      raised = around(Kind::Power, std::move(raised));
      raised.signs << "^";
      raised.operands.push_back(power());
    }
    return isNegated ? around(Kind::Negation, std::move(raised)) : std::move(raised);
  }

  Expression atom() {
    if (take("(")) {
      Expression inside = around(Kind::Brackets, choice());
      closeBracket();
      return inside;
    }
    if (take("√"))
      return around(Kind::Call, atom(), "sqrt");
    if (isName(next()))
      return named(tokens_[at_++]);
    bool isFinite = false;
    const QString digits = next().remove(' ').replace(',', '.');
    digits.toDouble(&isFinite);
    if (!isNumber(next()) || !isFinite)
      throw next().isEmpty()
          ? FormulaError(FormulaText::tr("The formula %1 is incomplete.").arg(quoted(text_)))
          : FormulaError(FormulaText::tr("The formula cannot be read from %1.").arg(quoted(next())), next());
    ++at_;
    return {Kind::Number, digits};
  }

  Expression named(const QString& name) {
    const QStringList& ofOne = functionsOfOne();
    const QStringList& ofSeveral = functionsOfSeveral();
    const bool isFunction = ofOne.contains(name) || ofSeveral.contains(name);
    if (isFunction && take("("))
      return call(name, ofSeveral.contains(name));
    if (variables_.contains(name))
      return {Kind::Variable, name};
    if (name == "pi" || name == "_e")
      return {Kind::Constant, name == "pi" ? "pi" : "e"};
    if (isFunction)
      throw FormulaError(FormulaText::tr("%1 needs brackets around its argument.").arg(quoted(name)), name);
    throw UnknownName((FormulaText::tr("Unknown value %1.").arg(quoted(name)) + ' ' +
                       suggestion(name, next() == "(" ? ofOne + ofSeveral : variables_))
                          .trimmed(),
                      name);
  }

  /// Among the arguments that start here, a comma is only a decimal mark if semicolons do the separating.
  void refuseSeparatingCommas(const QString& function) const {
    QStringList own;
    for (qsizetype i = at_, depth = 0; i < tokens_.size() && depth >= 0; ++i) {
      depth += (tokens_[i] == "(" ? 1 : 0) - (tokens_[i] == ")" ? 1 : 0);
      if (depth == 0)
        own << tokens_[i];
    }
    for (const QString& token : own.filter(",")) {
      if (!own.contains(";") || token.endsWith(','))
        throw AmbiguousComma(
            FormulaText::tr("A comma is a decimal mark. Separate arguments with a semicolon, as in %1(3; 2).")
                .arg(function),
            token);
    }
  }

  Expression call(const QString& name, bool takesSeveral) {
    if (takesSeveral)
      refuseSeparatingCommas(name);
    Expression called = around(Kind::Call, choice(), name);
    while (take(";"))
      called.operands.push_back(choice());
    closeBracket();
    if (name == "atan2" ? called.operands.size() != 2 : (!takesSeveral && called.operands.size() != 1))
      throw FormulaError(
          FormulaText::tr("%1 has the wrong number of arguments. Separate them with semicolons.")
              .arg(quoted(name)),
          name);
    return called;
  }

  QString text_;
  QStringList variables_;
  QStringList tokens_;
  qsizetype at_ = 0;
};

}  // namespace

QString inPlainSigns(const QString& text) {
  static const QRegularExpression raised("[⁺⁻]?[⁰¹²³⁴-⁹]+");
  static const QRegularExpression dash("[−–—‐‑]");
  static const QRegularExpression times("[×·⋅∙∗]");
  QString plain = text;
  for (QRegularExpressionMatch match; (match = raised.match(plain)).hasMatch();)
    plain.replace(match.capturedStart(), match.capturedLength(),
                  '^' + match.captured().normalized(QString::NormalizationForm_KC) + ' ');
  return plain.replace("**", "^")
      .replace(dash, "-")
      .replace(times, "*")
      .replace(u'÷', '/')
      .replace(u'º', u'°')
      .simplified();
}

QString variableNamed(const QString& name) {
  static const QRegularExpression plain(R"(^[a-z][a-z_\d]*$)");
  const QString id = formulaTokens(name).join(' ');
  if (!id.contains(plain))
    throw FormulaError(
        FormulaText::tr("%1 cannot be a name. Use letters with no accent, then perhaps digits.")
            .arg(quoted(name)),
        name);
  if (id == "pi" || functionsOfOne().contains(id) || functionsOfSeveral().contains(id))
    throw FormulaError(
        FormulaText::tr("%1 already has a meaning in formulas. Choose another name.").arg(quoted(name)),
        name);
  return id;
}

Expression parseFormula(const QString& text, const QStringList& variables) {
  if (text.size() > limits::formulaCharacters)
    throw FormulaError(
        FormulaText::tr("A formula has at most %L1 characters.").arg(limits::formulaCharacters));
  return FormulaParser(text, variables).whole();
}

}  // namespace rebond
