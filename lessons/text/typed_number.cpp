#include "lessons/text/typed_number.h"

#include <cmath>

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/text/formula.h"
#include "model/core/transform.h"

namespace rebond {
namespace {

struct NumberText {
  Q_DECLARE_TR_FUNCTIONS(NumberText)
};

/// The power of each symbol, so that m/s², m/s^2 and m·s⁻² are alike. Empty if it is no unit.
std::map<QString, int> unitPowers(const QString& plain) {
  static const QRegularExpression factor(R"(\G *([/.*]?) *([\p{L}°%]+)(?:\^?(-?\d))? *)");
  std::map<QString, int> powers;
  qsizetype read = 0;
  for (const QRegularExpressionMatch& match : factor.globalMatch(plain)) {
    powers[match.captured(2)] +=
        (match.captured(1) == "/" ? -1 : 1) * (match.hasCaptured(3) ? match.captured(3).toInt() : 1);
    read = match.capturedEnd();
  }
  return read == plain.size() ? powers : std::map<QString, int>();
}

QString withoutUnit(const QString& plain, const QString& unit) {
  constexpr qsizetype longestUnit = 20;
  const QString spelt = inPlainSigns(unit);
  const std::map<QString, int> powers = unitPowers(spelt);
  for (qsizetype at = std::max<qsizetype>(1, plain.size() - longestUnit);
       at < plain.size() && !unit.isEmpty(); ++at) {
    const bool cutsAWord = plain[at - 1].isLetter() && plain[at - 1] != u'π' && plain[at].isLetter();
    if (!cutsAWord &&
        (plain.sliced(at) == spelt || (!powers.empty() && unitPowers(plain.sliced(at)) == powers)))
      return plain.first(at).trimmed();
  }
  return plain;
}

/// A field shows 2 × 10⁻⁷, which must read back to the last bit, as a product would not.
std::optional<double> plainDecimal(const QString& plain) {
  static const QRegularExpression decimal(
      R"(^([+-]?(?:\d+[.,]?\d*|[.,]\d+))(?:(?:[eE]| ?[x*] ?10\^)([+-]?\d+))?$)");
  const QRegularExpressionMatch match = decimal.match(plain);
  bool isInRange = false;
  const double value =
      (match.captured(1).replace(',', '.') + 'e' + (match.hasCaptured(2) ? match.captured(2) : "0"))
          .toDouble(&isInRange);
  return isInRange ? std::optional(value) : std::nullopt;
}

/// How many times an expression is an angle: 1 for π/4, atan(1) and 30°, 0 for 45/2 and cos(30°), −1 for
/// 180/π. Nothing if it adds an angle to a plain number. `countsRadians` is false to count degrees alone.
std::optional<int> angularPower(const Expression& expression, bool countsRadians) {
  using Kind = Expression::Kind;
  const QString family = expression.kind == Kind::Call ? expression.text : QString();
  if (expression.kind == Kind::Degrees)
    return 1;
  if (QStringList{"asin", "acos", "atan", "atan2"}.contains(family) ||
      (expression.kind == Kind::Constant && expression.text == "pi"))
    return countsRadians ? 1 : 0;
  if (expression.operands.empty() || QStringList{"sin", "cos", "tan"}.contains(family))
    return 0;
  std::optional<int> power = angularPower(expression.operands.front(), countsRadians);
  for (std::size_t i = 1; i < expression.operands.size() && power; ++i) {
    const std::optional<int> other = angularPower(expression.operands[i], countsRadians);
    if (other && expression.kind == Kind::Product)
      *power += expression.signs[static_cast<qsizetype>(i) - 1] == "/" ? -*other : *other;
    else if (other != power)
      power.reset();
  }
  return power;
}

double typedQuantity(const QString& plain, const QString& unit) {
  const QString number = withoutUnit(plain, unit);
  if (const std::optional<double> decimal = plainDecimal(number))
    return *decimal;
  const Expression expression = parseFormula(number, {});
  if (angularPower(expression, false) != 0)
    throw FormulaError(NumberText::tr("This is no angle. Here degrees only go inside sin, cos or tan."), "°");
  return Formula(expression, {})({});
}

double typedAngle(const QString& plain, const QString& unit) {
  // The conversion is rounded, or 2 × 30° would be 59.999 999 999 999 99.
  const auto inDegrees = [](const Expression& radians) {
    return QString::number(toDegrees(Formula(radians, {})({})), 'g', 14).toDouble();
  };
  if (const QString radians = withoutUnit(plain, "rad" + unit.mid(1)); radians != plain)
    return inDegrees(parseFormula(radians, {}));
  // The last ° is the field's own in 90 − 30°, and part of the formula in π/2 − 30°.
  const QString bare = withoutUnit(plain, unit);
  if (const std::optional<double> decimal = plainDecimal(bare))
    return *decimal;
  for (const QString& text : {bare, bare == plain ? bare : bare + u'°'}) {
    const Expression expression = parseFormula(text, {});
    const std::optional<int> power = angularPower(expression, true);
    if (power == 1)
      return inDegrees(expression);
    if (power == 0 || power == -1)
      return Formula(expression, {})({});
  }
  throw FormulaError(
      NumberText::tr("It is unclear which parts are in degrees. Write ° after each of those."));
}

}  // namespace

double readTypedNumber(const QString& text, const QString& unit) {
  try {
    const double value = unit.startsWith(u'°') ? typedAngle(inPlainSigns(text), unit)
                                               : typedQuantity(inPlainSigns(text), unit);
    if (std::isfinite(value))
      return value;
    throw FormulaError(NumberText::tr("It has no finite value."));
  } catch (const FormulaError& error) {
    const QString refusal = unit.isEmpty()
                                ? NumberText::tr("%1 is not a number.").arg(quoted(text))
                                : NumberText::tr("%1 is not a number in %2.").arg(quoted(text), unit);
    throw FormulaError(refusal + ' ' +
                           (text.contains(QRegularExpression(R"([\dπ])"))
                                ? error.cause()
                                : NumberText::tr("Write it like 0.05, 5e-2 or 1/20.")),
                       error.culprit());
  }
}

std::optional<double> parseNumber(const QString& text) {
  try {
    return readTypedNumber(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace rebond
