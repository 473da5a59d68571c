#include "lessons/scene/constants.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include "lessons/text/formula_syntax.h"
#include "lessons/text/language.h"
#include "lessons/text/limits.h"
#include "lessons/text/typed_number.h"
#include "model/core/rounding.h"

namespace rebond {
namespace {

struct ConstantText {
  Q_DECLARE_TR_FUNCTIONS(ConstantText)
};

constexpr double largestConstant = 1e100;

/// A unit is only shown. One with a prefix is refused, since a formula would take 5 cm for 5 m.
NamedConstant readConstant(const QString& name, const QString& text) {
  static const QRegularExpression withUnit(R"(^(.*[\d)π⁰¹²³⁴-⁹]) *(?![eE][-+−]?\d|π)(\p{L}[^ (]*)$)");
  static const QRegularExpression coherent(
      R"(^((m|s|kg|rad|N|J|W|Hz|Pa|K|mol|A|V|Ω|F|H|C|T)(\^?-?\d)? ?([/.*]|$))+$)");
  NamedConstant constant{name, variableNamed(name), 0, {}};
  const QRegularExpressionMatch match = withUnit.match(text);
  if (match.hasMatch() && !parseNumber(text)) {
    constant.unit = match.captured(2);
    if (!inPlainSigns(constant.unit).contains(coherent))
      throw FormulaError(
          ConstantText::tr("Give %1 in SI units with no prefix, not in %2.").arg(name, quoted(constant.unit)),
          constant.unit);
  }
  constant.value =
      readNumber(constant.unit.isEmpty() ? text : match.captured(1), {-largestConstant, largestConstant});
  return constant;
}

std::string textOf(const std::vector<NamedConstant>& constants) {
  QStringList parts;
  for (const NamedConstant& constant : constants) {
    QString digits = QString::number(constant.value + 0.0, 'g', QLocale::FloatingPointShortest);
    if (currentLanguage() == Language::French)
      digits.replace('.', ',');
    parts << (constant.name + " = " + digits + ' ' + constant.unit).trimmed();
  }
  return parts.join("; ").toStdString();
}

}  // namespace

std::vector<NamedConstant> parseConstants(const QString& text) {
  static const QRegularExpression between(R"([;, ]+(?=\p{L}[\p{L}\p{N}_]* ?=|$))");
  if (text.size() > limits::formulaCharacters)
    throw InputError(
        ConstantText::tr("The constants have at most %L1 characters.").arg(limits::formulaCharacters));
  std::vector<NamedConstant> constants;
  for (const QString& part : text.simplified().split(between, Qt::SkipEmptyParts)) {
    if (part.count('=') != 1 || part.endsWith('='))
      throw FormulaError(ConstantText::tr("Write constants like “w = 2; a = 0.5”, not %1.").arg(quoted(part)),
                         part);
    NamedConstant constant = readConstant(part.section('=', 0, 0).trimmed(), part.section('=', 1).trimmed());
    if (std::ranges::count(constants, constant.id, &NamedConstant::id) > 0)
      throw FormulaError(
          ConstantText::tr("%1 is named twice. Capitals make no difference.").arg(quoted(constant.name)),
          constant.name);
    constants.push_back(std::move(constant));
  }
  if (std::ssize(constants) > limits::constants)
    throw InputError(ConstantText::tr("A scene has at most %1 constants.").arg(limits::constants));
  return constants;
}

std::vector<NamedConstant> constantsOf(const Scene& scene, FormulaKey key) {
  return parseConstants(QString::fromStdString(scene.get(key)));
}

std::vector<ParameterSpec> constantParameters(const Scene& scene, FormulaKey key, const Condition& matters) {
  std::vector<ParameterSpec> specs;
  for (const NamedConstant& constant : constantsOf(scene, key)) {
    const auto read = [key, id = constant.id](const Scene& in) {
      const std::vector<NamedConstant> all = constantsOf(in, key);
      const auto found = std::ranges::find(all, id, &NamedConstant::id);
      return found == all.end() ? notANumber : found->value;
    };
    const auto write = [key, id = constant.id](Scene& in, double value) {
      std::vector<NamedConstant> all = constantsOf(in, key);
      for (NamedConstant& one : all)
        one.value = one.id == id ? value : one.value;
      in.set(key, textOf(all));
    };
    const double reach = constant.value == 0 ? 1 : roundStep(2 * std::abs(constant.value));
    const NumberKind kind{.unit = constant.unit,
                          .allowed = {-largestConstant, largestConstant},
                          .slider = {constant.value < 0 ? -reach : 0, reach}};
    specs.push_back({constant.id.toStdString(),
                     constant.name,
                     kind,
                     constant.value,
                     Rank::First,
                     matters,
                     {},
                     Derivation{read, write, idsOf(key)}});
  }
  return specs;
}

}  // namespace rebond
