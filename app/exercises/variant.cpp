#include "app/exercises/variant.h"

#include <ranges>

#include <QDeadlineTimer>

#include "app/handout/scene_walk.h"
#include "lessons/text/formula_syntax.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

constexpr int mostVainDraws = 20'000;
constexpr int patienceMilliseconds = 3'000;  // for one variant, which only heavy scenes reach
constexpr int fewestVainRuns = 20;

/// So that the last bits, which depend on the machine's library, decide nothing.
double settled(double number) {
  return std::abs(number) < 1e-11
             ? 0
             : (std::isfinite(number) ? QString::number(number, 'g', 11).toDouble() : number);
}

NamedValue ownValue(const QString& name, double number) {
  return {name, number, workedNumber(number)};
}

Passage workingOf(const Variant& variant) {
  constexpr std::size_t mostLines = 60;
  SceneWalk walk(variant.saved);
  Node list{Node::Kind::NumberedList, 0, {}, 1};
  for (const Moment moment : walk.algorithm()) {
    const Node item{
        Node::Kind::ListItem, 0, {}, 0, plainPassage(withoutSubscriptMarks(walk.frameAt(moment).caption))};
    if (list.children.size() < mostLines && !item.children[0].text.isEmpty() &&
        (list.children.empty() || list.children.back() != item))
      list.children.push_back(item);
  }
  Passage working = list.children.empty() ? Passage() : Passage{list};
  for (const Table& table : walk.frameAt(walk.end()).tables)
    std::ranges::move(passageOf(table), std::back_inserter(working));
  return working;
}

bool isWorkingName(const Node& node) {
  return node.kind == Node::Kind::LiveValue && node.text == workingName;
}

}  // namespace

auto expectedIn(const Lesson& lesson, int step, const Progress& progress) -> std::map<int, Expected> {
  const StepText& text = lesson.text().steps.at(step);
  std::map<int, Expected> expected;
  int place = 0;
  for (const Question& question : text.questions()) {
    if (question.numeric) {
      const auto then = std::ranges::count_if(
          text.laterScenes, [&](const SceneLink& link) { return link.line < question.line; });
      SceneWalk walk(readLaterScene(lesson, step, static_cast<int>(then), labSpecs()), progress);
      try {
        expected[place] = expectedOf(question, *question.numeric, place, walk.frameAt(walk.end()).values);
        if (!std::isfinite(expected[place].value + expected[place].tolerance))
          throw InputError(DrawText::tr("The answer is not a number in this scene."), {}, question.line);
      } catch (const InputError& error) {
        throw InputError(error.cause(), lesson.textPath(lesson.language()), error.line());
      }
    }
    ++place;
  }
  return expected;
}

StepText filledIn(StepText step, const Variant& variant) {
  forEachPassage(step, [&](Passage& passage) {
    Passage filled;
    for (Node& node : withLiveValues(std::move(passage), variant.values)) {
      const bool callsForWorking = std::erase_if(node.children, isWorkingName) > 0;
      if (!callsForWorking || !plainTextOf(node.children).trimmed().isEmpty())
        filled.push_back(std::move(node));
      if (callsForWorking)
        std::ranges::move(workingOf(variant), std::back_inserter(filled));
    }
    passage = std::move(filled);
  });
  step.title = plainTextOf(step.heading);
  return step;
}

SavedScene inVariant(SavedScene later, const Variant& variant) {
  if (!variant.drawn.empty() && later.scene.lab == variant.saved.scene.lab)
    later.scene = withDrawn(later.scene, specOf(later.scene), variant.saved.draw.values, variant.drawn);
  return later;
}

QStringList unstatedValues(StepText step, const Variant& variant) {
  for (Block& block : step.blocks) {
    if (auto* question = std::get_if<Question>(&block))
      block = Passage(question->prompt);
    else if (const auto* aside = std::get_if<Aside>(&block);
             aside && aside->kind != Aside::Kind::Plain && aside->kind != Aside::Kind::Paper)
      block = Passage();
  }
  QStringList stated;
  const auto state = [&](const QString& formula) {
    try {
      stated << namesIn(formula, variant.values);
    } catch (const FormulaError&) {
      return;  // told as a fault of its own
    }
  };
  step.forEachNode([&](const Node& node) {
    if (node.kind == Node::Kind::LiveValue)
      state(node.text);
  });
  QStringList unstated;
  for (const DrawnValue& value : std::views::reverse(variant.saved.draw.values)) {
    const Urn urn = urnOf(value.values);
    const bool isStated = stated.contains(value.name) || stated.contains(value.sets, Qt::CaseInsensitive);
    if (isStated && !urn.isRandom())
      state(value.values);
    else if (!isStated && urn.isRandom())
      unstated.prepend(value.name);
  }
  return unstated;
}

Dealer::Dealer(const Lesson& lesson, int step, std::uint64_t seed)
    : Dealer(readStepScene(lesson, step, labSpecs()), lesson.text().steps.at(step).questions(), seed) {
  sceneFile_ = lesson.folder.pathOf(lesson.text().steps.at(step).sceneFile);
  textFile_ = lesson.textPath(lesson.language());
}

Dealer::Dealer(SavedScene pattern, std::vector<Question> questions, std::uint64_t seed)
    : pattern_(std::move(pattern)), questions_(std::move(questions)), random_(seed) {
  for (const DrawnValue& value : pattern_.draw.values)
    urns_.push_back(urnOf(value.values));
}

double Dealer::drawFrom(const Urn& urn, const NamedValues& earlier) {
  const auto pick = [this](double count) { return std::floor(random_.between(0, count)); };
  const auto at = [&](double place) { return valueOf(urn.formulas[static_cast<qsizetype>(place)], earlier); };
  if (!urn.isRange)
    return settled(at(urn.isRandom() ? pick(static_cast<double>(urn.formulas.size())) : 0));
  const double count = std::floor((at(1) - at(0)) / at(2) + 1e-9) + 1;
  return count >= 1 && std::isfinite(count) ? settled(at(0) + pick(count) * at(2)) : notANumber;
}

/// Those that need the lab's results are not numbers yet.
auto Dealer::drawValues() -> std::optional<NamedValues> {
  NamedValues known;
  for (std::size_t i = 0; i < urns_.size(); ++i) {
    const DrawnValue& value = pattern_.draw.values[i];
    try {
      known.push_back({value.name, drawFrom(urns_[i], known), {}});
      if (!std::isfinite(known.back().number) && (urns_[i].isRandom() || !value.sets.isEmpty())) {
        sceneFault_ =
            DrawText::tr("%1 gives no number for %2.").arg(quoted(value.values), quoted(value.name));
        return std::nullopt;
      }
    } catch (const FormulaError& error) {
      if (!dynamic_cast<const UnknownName*>(&error) || urns_[i].isRandom() || !value.sets.isEmpty())
        throw InputError(DrawText::tr("In the values of %1: %2").arg(quoted(value.name), error.cause()),
                         sceneFile_);
    }
  }
  return known;
}

bool Dealer::failsBeforeRun(const NamedValues& drawn) const {
  try {
    return !pattern_.draw.condition.isEmpty() && valueOf(pattern_.draw.condition, drawn) == 0;
  } catch (const FormulaError&) {
    return false;  // it needs the lab's results
  }
}

Variant Dealer::solved(const Scene& scene, const NamedValues& drawn, const Progress& progress) const {
  Variant variant{pattern_};
  variant.saved.scene = scene;
  SceneWalk walk(variant.saved, progress);
  variant.values = walk.frameAt(walk.end()).values;
  for (const DrawnValue& value : pattern_.draw.values) {
    const auto known = std::ranges::find(drawn, value.name, &NamedValue::id);
    try {
      variant.drawn.push_back(known != drawn.end() ? known->number : valueOf(value.values, variant.values));
    } catch (const FormulaError& error) {
      throw InputError(DrawText::tr("In the values of %1: %2").arg(quoted(value.name), error.cause()),
                       sceneFile_);
    }
    const bool isLabsOwn = value.sets.compare(value.name, Qt::CaseInsensitive) == 0 &&
                           std::ranges::count(variant.values, value.name, &NamedValue::id) > 0;
    if (!isLabsOwn)  // which has a unit
      variant.values.insert(variant.values.begin(), ownValue(value.name, variant.drawn.back()));
  }
  for (int place = 0; place < std::ssize(questions_); ++place) {
    try {
      if (const std::optional<NumericAnswer>& answer = questions_[place].numeric)
        variant.expected[place] = expectedOf(questions_[place], *answer, place, variant.values);
    } catch (const InputError& error) {
      throw InputError(error.cause(), textFile_, error.line());
    }
  }
  return variant;
}

/// Whether an answer jumps when the scene is nudged, as it does between two pushes that tie.
bool Dealer::isOnAnEdge(const Variant& variant, const NamedValues& drawn, const Progress& progress) const {
  constexpr double nudge = 1e-7;
  const LabSpec& lab = specOf(variant.saved.scene);
  for (const double way : {nudge, -nudge}) {
    Scene scene = variant.saved.scene;
    for (std::size_t i = 1; i < scene.bodies.size(); ++i)
      scene.bodies[i].position = scene.bodies[i].position + way * static_cast<double>(i) * Vec2{1, 0.382};
    for (const DrawnValue& value : pattern_.draw.values) {
      if (value.sets.isEmpty() || value.sets.contains('.'))
        continue;
      const ParameterSpec spec = lab.settable(scene, value.sets);
      const auto& kind = std::get<NumberKind>(spec.kind);
      const double nudged = std::get<double>(spec.valueIn(scene)) * (1 + way);
      if (!kind.isWhole && kind.allowed.contains(kind.toShown(nudged)))
        spec.setIn(scene, nudged);
    }
    for (const auto& [place, moved] : solved(scene, drawn, progress).expected) {
      const Expected& expected = variant.expected.at(place);
      if (!(std::abs(moved.value - expected.value) <=
            expected.tolerance + 1e-4 * (1 + std::abs(expected.value))))
        return true;
    }
  }
  return false;
}

auto Dealer::judged(const NamedValues& drawn, const Progress& progress) -> std::variant<Variant, Refusal> {
  std::vector<double> numbers;
  for (const DrawnValue& value : pattern_.draw.values) {
    const auto known = std::ranges::find(drawn, value.name, &NamedValue::id);
    numbers.push_back(known == drawn.end() ? 0 : known->number);
  }
  Scene scene;
  try {
    scene = withDrawn(pattern_.scene, specOf(pattern_.scene), pattern_.draw.values, numbers);
  } catch (const InputError& error) {
    sceneFault_ = error.message();
    return Refusal::BadScene;
  }
  Variant variant = solved(scene, drawn, progress);
  NamedValues rounded = variant.values;
  for (NamedValue& value : rounded)
    value.number = settled(value.number);
  try {
    if (const double holds =
            pattern_.draw.condition.isEmpty() ? 1 : valueOf(pattern_.draw.condition, rounded);
        holds == 0 || std::isnan(holds))
      return Refusal::Unmet;
  } catch (const FormulaError& error) {
    throw InputError(DrawText::tr("In the condition: %1").arg(error.cause()), sceneFile_);
  }
  for (const auto& [place, expected] : variant.expected) {
    if (!std::isfinite(expected.value + expected.tolerance))
      return Refusal::NoNumber;
    if (expected.forgivenMistake())
      return Refusal::Mistake;
  }
  if (!variant.expected.empty() && isOnAnEdge(variant, drawn, progress))
    return Refusal::Edge;
  return variant;
}

Variant Dealer::next(const Progress& progress) {
  const QDeadlineTimer patience(patienceMilliseconds);
  int runs = 0;
  for (int draws = 0; draws < mostVainDraws && (runs < fewestVainRuns || !patience.hasExpired()); ++draws) {
    progress(0);
    const std::optional<NamedValues> drawn = drawValues();
    if (!drawn) {
      ++refusals_[Refusal::BadScene];
      continue;
    }
    std::vector<double> numbers(drawn->size());
    std::ranges::transform(*drawn, numbers.begin(), [](const NamedValue& value) {
      return std::isnan(value.number) ? 0 : value.number;
    });
    if (!tried_.insert(numbers).second)
      continue;
    if (failsBeforeRun(*drawn)) {
      ++refusals_[Refusal::Unmet];
      continue;
    }
    ++runs;
    auto outcome = judged(*drawn, [&](double /*fraction*/) { progress(0); });
    if (auto* variant = std::get_if<Variant>(&outcome)) {
      ++dealt_;
      return std::move(*variant);
    }
    ++refusals_[std::get<Refusal>(outcome)];
  }
  throw InputError(whyNone(), sceneFile_);
}

QString Dealer::whyNone() const {
  if (dealt_ > 0)
    return DrawText::tr(
               "No more different variants were found after number %1. Ask for fewer, or widen the values.")
        .arg(dealt_);
  // The last test that any draw reached is the one in the way.
  switch (refusals_.empty() ? Refusal::Unmet : refusals_.rbegin()->first) {
    case Refusal::BadScene:
      return DrawText::tr("No draw gives a scene that can be used.") + ' ' + sceneFault_;
    case Refusal::Unmet: break;
    case Refusal::NoNumber: return DrawText::tr("In every draw, an answer is not a number.");
    case Refusal::Mistake:
      return DrawText::tr(
          "In every draw, a mistake gives nearly the right answer. Tighten the tolerance, or change the values.");
    case Refusal::Edge:
      return DrawText::tr(
          "In every draw, the least change of the scene changes an answer. Change the values.");
  }
  return DrawText::tr("No draw meets the condition %1. Widen the values, or loosen it.")
      .arg(quoted(pattern_.draw.condition));
}

}  // namespace rebond
