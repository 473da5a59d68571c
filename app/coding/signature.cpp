#include "app/coding/signature.h"

#include <cmath>
#include <span>

#include <QJsonArray>
#include <QLocale>

namespace rebond {

namespace {

QString codeNumber(double number, int digits = 10) {
  return QString::number(std::abs(number) < 1e-13 ? 0 : number, 'g', digits);
}

QString listText(std::span<const double> numbers, std::size_t stride, int digits) {
  QStringList items;
  for (std::size_t i = 0; i < numbers.size(); i += std::max<std::size_t>(stride, 1))
    items << (stride == 0 ? codeNumber(numbers[i], digits) : listText(numbers.subspan(i, stride), 0, digits));
  return '[' + items.join(", ") + ']';
}

QString argumentText(Signature::Type type, const Numbers& numbers, int digits) {
  return type == Signature::Type::Number ? codeNumber(numbers.front(), digits)
                                         : listText(numbers, strideOf(type), digits);
}

QString withBracketsOf(CodeLanguage language, QString text) {
  return language == CodeLanguage::Cpp ? text.replace('[', '{').replace(']', '}') : text;
}

QString functionText(const QString& body, CodeLanguage language) {
  return QString(std::array{"lambda t, x, v: %1", "(t, x, v) => %1",
                            "[](double t, double x, double v) -> double { return %1; }"}
                     .at(static_cast<std::size_t>(language)))
      .arg(body);
}

QString nothingIn(CodeLanguage language) {
  return std::array{"None", "null", "std::nullopt"}.at(static_cast<std::size_t>(language));
}

/// JSON has no number for what is not finite, so those come as words.
bool takeNumber(const QJsonValue& value, Numbers& numbers) {
  bool isNumber = value.isDouble();
  const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
  numbers.push_back(number);
  return isNumber && (value.isDouble() || !std::isfinite(number));
}

bool takeList(const QJsonValue& value, qsizetype size, Numbers& numbers) {
  const QJsonArray items = value.toArray();
  return items.size() == size &&
         std::ranges::all_of(items, [&](const QJsonValue& item) { return takeNumber(item, numbers); });
}

}  // namespace

std::optional<Numbers> Signature::answerIn(const QJsonValue& returned) const {
  Numbers numbers;
  bool fits = false;
  const QJsonArray items = returned.toArray();
  switch (result) {
    case Result::Truth:
      numbers = {returned.toDouble(returned.toBool() ? 1 : 0)};
      fits = returned.isBool() || returned == 0 || returned == 1;
      break;
    case Result::Pair: fits = takeList(returned, 2, numbers); break;
    case Result::Triple: fits = takeList(returned, 3, numbers); break;
    case Result::PairOrNothing: fits = returned.isNull() || takeList(returned, 2, numbers); break;
    case Result::NumberOrNothing: fits = returned.isNull() || takeNumber(returned, numbers); break;
    case Result::Pairs:
      fits = returned.isArray() &&
             std::ranges::all_of(items, [&](const QJsonValue& pair) { return takeList(pair, 2, numbers); }) &&
             std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
  }
  return fits ? std::optional(numbers) : std::nullopt;
}

QString Signature::argumentsText(const Case& arguments, CodeLanguage language) const {
  QStringList texts;
  for (std::size_t i = 0; i < parameters.size(); ++i)
    texts << (parameters[i] == Type::Force
                  ? functionText(forceText(arguments[i]), language)
                  : withBracketsOf(language, argumentText(parameters[i], arguments[i], 10)));
  return texts.join(", ");
}

QString Signature::callText(const Case& arguments, CodeLanguage language) const {
  return function + ('(' + argumentsText(arguments, language) + ')');
}

QString Signature::answerText(const Numbers& answer, CodeLanguage language) const {
  constexpr int digits = 8;
  if (result == Result::Truth) {
    const QString word = answer.front() != 0 ? "True" : "False";
    return language == CodeLanguage::Python ? word : word.toLower();
  }
  if (answer.empty() && result != Result::Pairs)
    return nothingIn(language);
  return result == Result::NumberOrNothing
             ? codeNumber(answer.front(), digits)
             : withBracketsOf(language, listText(answer, result == Result::Pairs ? 2 : 0, digits));
}

QString Signature::formText(CodeLanguage language) const {
  if (result == Result::Truth)
    return CodeText::tr("%1 or %2").arg(answerText({1}, language), answerText({0}, language));
  const QString form = withBracketsOf(language, answerForm);
  return result == Result::PairOrNothing || result == Result::NumberOrNothing
             ? CodeText::tr("%1 or %2").arg(form, nothingIn(language))
             : form;
}

QByteArray Signature::request(const Case& arguments) const {
  QStringList texts;
  for (std::size_t i = takesForce() ? 1 : 0; i < parameters.size(); ++i)
    texts << argumentText(parameters[i], arguments[i], QLocale::FloatingPointShortest);
  return '[' + texts.join(", ").toLatin1() + "]\n";
}

std::size_t strideOf(Signature::Type type) {
  if (type == Signature::Type::Boxes)
    return 4;
  return type == Signature::Type::Polygon ? 2 : 0;
}

ForceLaw accelerationFrom(const Numbers& coefficients) {
  return [k = coefficients](double t, double x, double v) {
    return k[0] + k[1] * x + k[2] * v + k[3] * t + k[4] * x * x;
  };
}

QString forceText(const Numbers& coefficients, const QString& v, const QString& t) {
  const QStringList factors{"", "x", v, t, "x * x"};
  QStringList terms;
  for (qsizetype i = 0; i < factors.size(); ++i) {
    if (const double k = coefficients[i]; i > 0 && std::abs(k) == 1)
      terms << (k < 0 ? "-" : "") + factors[i];
    else if (k != 0)
      terms << codeNumber(k) + (i > 0 ? " * " + factors[i] : QString());
  }
  return terms.isEmpty() ? "0" : terms.join(" + ").replace("+ -", "- ");
}

}  // namespace rebond
