#include "views/run/expected.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/text/formula_syntax.h"
#include "lessons/text/numbers.h"

namespace rebond {
namespace {

struct AnswerText {
  Q_DECLARE_TR_FUNCTIONS(AnswerText)
};

constexpr double usualTolerance = 0.01;  // of the value

struct FormulaWithUnit {
  QString formula;
  QString unit;
};

/// The longest start that is a formula, if what follows could be a unit.
FormulaWithUnit splitOffUnit(QString text, const NamedValues& values) {
  static const QRegularExpression sign(R"(\s*([°%])(/s)?$)");
  static const QRegularExpression unit(R"(^[\p{L}°%][^+*()]*$)");
  text = text.remove("{{").remove("}}").simplified().replace(sign, " \\1\\2");
  std::exception_ptr fault;
  for (qsizetype end = text.size(); end > 0; end = text.lastIndexOf(' ', end - 1)) {
    const QString rest = text.mid(end + 1);
    try {
      if (rest.isEmpty() ? !text.contains(sign) : rest.contains(unit)) {
        valueOf(text.left(end), values);
        return {text.left(end), rest};
      }
    } catch (const FormulaError&) {
      fault = std::current_exception();  // that of the shortest, which holds no unit
    }
  }
  if (fault)
    std::rethrow_exception(fault);
  throw InputError(AnswerText::tr("Write the answer after [!ANSWER], such as 9.81 ± 0.05 m/s²."));
}

Expected readExpected(const QString& source, int place, const NamedValues& values) {
  static const QRegularExpression parts(R"(^(?:([A-Za-z_]\w*)\s*=(?!=))?(.*?)(?:(?:±|\+/?[-−])(.*))?$)");
  static const QRegularExpression name(R"(^[a-z_]\w*$)", QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch match = parts.match(source);
  const FormulaWithUnit answer = splitOffUnit(match.captured(2), values);
  Expected expected{match.captured(1), valueOf(answer.formula, values) + 0.0, 0, answer.unit};
  if (expected.id.isEmpty())
    expected.id =
        answer.formula.contains(name) ? answer.formula.toLower() : QString("answer%1").arg(place + 1);
  expected.tolerance = usualTolerance * std::abs(expected.value);
  if (match.hasCaptured(3)) {
    FormulaWithUnit margin = splitOffUnit(match.captured(3), values);
    expected.tolerance = std::abs(valueOf(margin.formula, values));
    if (margin.unit.startsWith('%') && expected.unit != "%") {
      expected.tolerance *= std::abs(expected.value) / 100;
      margin.unit = margin.unit.mid(1).trimmed();
    }
    if (!margin.unit.isEmpty() && !expected.unit.isEmpty() && margin.unit != expected.unit)
      throw InputError(AnswerText::tr("The answer and its tolerance must have the same unit."));
    expected.unit = margin.unit.isEmpty() ? expected.unit : margin.unit;
  }
  static const QRegularExpression stated(R"(\d[\x{a0}\x{202f}]?([\p{L}°%].*)$)");
  if (const auto named = std::ranges::find(values, answer.formula.toLower(), &NamedValue::id);
      expected.unit.isEmpty() && named != values.end())
    expected.unit = stated.match(named->text).captured(1);
  return expected;
}

}  // namespace

const Expected::Mistake* Expected::forgivenMistake() const {
  const auto found = std::ranges::find_if(mistakes, [this](const Mistake& mistake) {
    return std::abs(mistake.value - value) <= 2 * reach() + 1e-12;
  });
  return found == mistakes.end() ? nullptr : &*found;
}

QString Expected::text() const {
  // With enough digits to be accepted itself.
  const double digits =
      tolerance > 0 && value != 0 ? std::ceil(std::log10(std::abs(value) / tolerance)) + 1 : 0;
  return withUnit(
      digits > 4 ? significant(value, static_cast<int>(std::min(digits, 15.0))) : workedNumber(value), unit);
}

QString Expected::textWithTolerance() const {
  return tolerance == 0
             ? text()
             : AnswerText::tr("%1, to within %2").arg(text(), withUnit(significant(tolerance, 2), unit));
}

Passage Expected::diagnosis(double number) const {
  if (accepts(number))
    return {};
  for (const Mistake& mistake : mistakes) {
    if (std::abs(number - mistake.value) <= std::max(reach(), usualTolerance / 2 * std::abs(mistake.value)))
      return mistake.feedback;
  }
  if (accepts(-number))
    return plainPassage(AnswerText::tr("The size is right, and the sign is wrong."));
  const double power = std::round(std::log10(number / value));
  if (std::isfinite(power) && accepts(number / std::pow(10.0, power)))
    return plainPassage(
        AnswerText::tr("The digits are right, and the power of ten is wrong. Check the units."));
  return {};
}

Expected expectedOf(const Question& question, const NumericAnswer& answer, int place,
                    const NamedValues& values) {
  int line = question.line;
  try {
    Expected expected = readExpected(answer.source, place, values);
    for (const NumericAnswer::Mistake& mistake : answer.mistakes) {
      line = mistake.line;
      if (const double value = valueOf(splitOffUnit(mistake.formula, values).formula, values);
          std::isfinite(value))
        expected.mistakes.push_back({value + 0.0, withLiveValues(mistake.feedback, values), line});
    }
    return expected;
  } catch (const InputError& error) {
    throw InputError(error.cause(), {}, line);
  }
}

}  // namespace rebond
