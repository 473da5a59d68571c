#include "lessons/text/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include "lessons/text/language.h"

namespace rebond {
namespace {

constexpr QChar minusSign{0x2212};
constexpr QChar noBreakSpace{0x00a0};

QString localized(QString plain) {
  if (plain.toDouble() == 0)
    plain.remove('-');
  return plain.replace('-', minusSign).replace('.', currentLanguage() == Language::French ? ',' : '.');
}

QString withoutTrailingZeros(QString plain) {
  static const QRegularExpression zeros(R"(\.?0*$)");
  return plain.contains('.') ? plain.remove(zeros) : plain;
}

QString powerOfTen(double value, int digits) {
  const QStringList parts = QString::number(value, 'e', digits - 1).split('e');
  return localized(withoutTrailingZeros(parts[0])) + unbroken(" × ") + tenToThe(parts[1].toInt());
}

QString listSeparator() {
  return currentLanguage() == Language::French ? noBreakSpace + QString(";") + noBreakSpace
                                               : QString(",") + noBreakSpace;
}

}  // namespace

QString fixed(double value, int decimals) {
  if (!std::isfinite(value))
    return "—";
  if (std::abs(value) >= 1e6 && decimals > 0 && decimals < 5)
    return powerOfTen(value, 3);
  return localized(QString::number(value, 'f', decimals));
}

QString significant(double value, int digits) {
  if (!std::isfinite(value) || value == 0)
    return fixed(value, 0);
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value))));
  // Zeros are hard to count in 0.0002461, though not in a round 0.0005.
  const bool isRound = QString::number(value, 'e', 0).toDouble() == value;
  if (magnitude < (isRound ? -5 : -3) || magnitude >= std::max(digits, 6))
    return powerOfTen(value, digits);
  return localized(withoutTrailingZeros(QString::number(value, 'f', std::max(0, digits - 1 - magnitude))));
}

QString fractionOrDecimal(double value, int digits) {
  const double denominator = std::round(1 / value);
  const bool decimalsEnd = QString::number(value, 'g', digits).toDouble() == value;
  if (denominator > 1 && denominator < 1e6 && 1 / denominator == value && !decimalsEnd)
    return QString("1/%1").arg(static_cast<int>(denominator));
  return significant(value, digits);
}

QString withUnit(const QString& number, const QString& unit) {
  return unit.isEmpty() || unit == "°" ? number + unit : number + noBreakSpace + unit;
}

QString fixed(double value, int decimals, const QString& unit) {
  return withUnit(fixed(value, decimals), unit);
}

QString percentText(double share) {
  return fixed(100 * share, 0, "%");
}

QString clockText(double seconds) {
  return "t = " + fixed(seconds, 2, "s");
}

QString wholeNumber(std::size_t number) {
  QString text = QString::number(number);
  for (qsizetype at = text.size() - 3; at > 0 && number >= 10'000; at -= 3)
    text.insert(at, QChar(0x00a0));
  return text;
}

QString milliseconds(double seconds) {
  return withUnit(significant(seconds < 1e-9 ? 0 : 1000 * seconds, 3), "ms");
}

QString intervalText(Interval interval, int decimals) {
  return '[' + fixed(interval.min, decimals) + listSeparator() + fixed(interval.max, decimals) + ']';
}

QString tupleText(const QStringList& numbers) {
  return '(' + numbers.join(listSeparator()) + ')';
}

QString vectorText(Vec2 vector, int decimals) {
  return tupleText({fixed(vector.x, decimals), fixed(vector.y, decimals)});
}

QString tenToThe(int exponent) {
  QString text = "10";
  for (const QChar sign : QString::number(exponent))
    text += sign == '-' ? QChar(0x207b) : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[sign.digitValue()];
  return text;
}

QString asOperand(const QString& number) {
  return number.startsWith(minusSign) ? '(' + number + ')' : number;
}

QString unbroken(QString text) {
  return text.replace(' ', noBreakSpace);
}

QString subscriptDigits(std::size_t number) {
  QString text = QString::number(number);
  for (QChar& digit : text)
    digit = QChar(0x2080 + digit.digitValue());
  return text;
}

}  // namespace rebond
