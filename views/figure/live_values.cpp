#include "views/figure/live_values.h"

#include <map>

#include <QRegularExpression>

#include "lessons/text/formula.h"
#include "lessons/text/numbers.h"

namespace rebond {
namespace {

struct CompiledFormula {
  QStringList names;
  std::unique_ptr<Formula> formula;
};

void collectVariableNames(const Expression& expression, QStringList& names) {
  if (expression.kind == Expression::Kind::Variable && !names.contains(expression.text))
    names << expression.text;
  for (const Expression& operand : expression.operands)
    collectVariableNames(operand, names);
}

/// Kept, since the same few are worked out for every frame and every variant.
CompiledFormula& compiledOver(const QString& text, const NamedValues& values) {
  constexpr std::size_t mostKept = 2'000;
  thread_local std::map<QString, CompiledFormula> kept;
  const auto isKnown = [&](const QString& name) {
    return std::ranges::count(values, name, &NamedValue::id) > 0;
  };
  if (const auto found = kept.find(text);
      found != kept.end() && std::ranges::all_of(found->second.names, isKnown))
    return found->second;
  if (kept.size() >= mostKept)
    kept.clear();
  QStringList all;
  for (const NamedValue& value : values)
    all << value.id;
  const Expression expression = parseFormula(text, all);
  CompiledFormula compiled;
  collectVariableNames(expression, compiled.names);
  compiled.formula = std::make_unique<Formula>(expression, compiled.names);
  return kept[text] = std::move(compiled);
}

bool isWhollyBracketed(const QString& formula) {
  int depth = 0;
  for (qsizetype i = 0; i + 1 < formula.size(); ++i) {
    depth += static_cast<int>(formula[i] == '(') - static_cast<int>(formula[i] == ')');
    if (depth == 0)
      return false;
  }
  return formula.size() > 1;
}

}  // namespace

double valueOf(const QString& formula, const NamedValues& values) {
  const CompiledFormula& compiled = compiledOver(formula, values);
  std::vector<double> numbers;
  numbers.reserve(compiled.names.size());
  for (const QString& name : compiled.names)
    numbers.push_back(std::ranges::find(values, name, &NamedValue::id)->number);
  return (*compiled.formula)(numbers);
}

QStringList namesIn(const QString& formula, const NamedValues& values) {
  return compiledOver(formula, values).names;
}

QString workedNumber(double number) {
  if (std::abs(number) < 1e-12)
    return significant(0);
  const bool isShort =
      std::abs(QString::number(number, 'g', 6).toDouble() - number) <= 1e-10 * std::abs(number);
  return significant(number, isShort ? 6 : 4);
}

QString liveText(const QString& source, const NamedValues& values) {
  if (const auto named = std::ranges::find(values, source, &NamedValue::id); named != values.end())
    return named->text;
  const QString number = workedNumber(valueOf(source, values));
  return isWhollyBracketed(source) ? asOperand(number) : number;
}

Passage withLiveValues(Passage passage, const NamedValues& values) {
  static const QRegularExpression betweenCoordinates(R"(^([ \x{a0}]?[;,]) $)");
  for (Node& node : passage) {
    if (node.kind == Node::Kind::Text && &node != &passage.back() &&
        (&node + 1)->kind == Node::Kind::LiveValue)
      node.text.replace(betweenCoordinates, QString("\\1") + QChar(0xa0));
    node.children = withLiveValues(std::move(node.children), values);
    try {
      if (node.kind == Node::Kind::LiveValue)
        node = {Node::Kind::Text, node.line, liveText(node.text, values)};
    } catch (const FormulaError&) {
      continue;  // it shows as it was typed, and `check` tells why
    }
  }
  return passage;
}

QString withoutSubscriptMarks(QString text) {
  return text.replace(subscriptMark + QString("n"), "ₙ").remove(subscriptMark);
}

Passage passageOf(const Table& table) {
  std::vector<QStringList> rows(1);
  for (const QString& header : table.headers)
    rows.back() << withoutSubscriptMarks(header).simplified();
  for (const Table::Row& row : table.rows) {
    rows.emplace_back();
    for (const Phrase& cell : row.cells)
      rows.back() << withoutSubscriptMarks(cell.text);
    rows.front().resize(std::max(rows.front().size(), rows.back().size()));
  }
  return {paragraphOf({{Node::Kind::Strong, 0, {}, 0, plainPassage(withoutSubscriptMarks(table.title))}}),
          tableOf(rows)};
}

}  // namespace rebond
