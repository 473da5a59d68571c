#include "app/handout/shown_step.h"

#include <QRegularExpression>

#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/registry.h"
#include "views/run/listing.h"
#include "views/run/parameter_values.h"

namespace rebond {
namespace {

/// In the words that the class sees, outside any code.
bool mentions(StepText step, const QRegularExpression& word) {
  std::erase_if(step.blocks, [](const Block& block) {
    const auto* aside = std::get_if<Aside>(&block);
    return aside && (aside->kind == Aside::Kind::Teacher || aside->kind == Aside::Kind::Screen);
  });
  bool isMentioned = false;
  step.forEachNode([&](const Node& node) {
    isMentioned = isMentioned || (node.kind == Node::Kind::Text && node.text.contains(word));
  });
  return isMentioned;
}

bool holdsNodeOf(const StepText& step, Node::Kind kind) {
  bool isHeld = false;
  step.forEachNode([&](const Node& node) { isHeld = isHeld || node.kind == kind; });
  return isHeld;
}

Value roundedForLabel(const ParameterSpec& spec, const Value& value) {
  const auto* kind = std::get_if<NumberKind>(&spec.kind);
  const double shown = kind ? kind->toShown(std::get<double>(value)) : 0;
  if (shown == 0 || kind->isWhole || fractionOrDecimal(shown).contains('/'))
    return value;
  return std::get<double>(value) * QString::number(shown, 'g', 4).toDouble() / shown;
}

QStringList changesOfBody(const Body& before, const Body& after) {
  const QString name = QString::fromStdString(after.name);
  QStringList changes;
  if (before.position != after.position)
    changes << HandoutText::tr("%1 at %2")
                   .arg(name, tupleText({significant(after.position.x), significant(after.position.y)}));
  if (before.angle != after.angle)
    changes << HandoutText::tr("%1 turned by %2")
                   .arg(name, withUnit(significant(shortestDegrees(after.angle)), "°"));
  return changes;
}

}  // namespace

Passage ShownStep::tablesIn(const Frame& frame) const {
  static const QRegularExpression word(R"(\b(the|le|du|au) table(au)?\b)",
                                       QRegularExpression::CaseInsensitiveOption);
  Passage tables;
  const bool isMeant = mentions(text, word) && !holdsNodeOf(text, Node::Kind::Table);
  for (const Table& table : frame.tables) {
    if (!table.rows.empty() && (isMeant || !table.view.isEmpty()))
      std::ranges::move(passageOf(table), std::back_inserter(tables));
  }
  return tables;
}

Passage ShownStep::codeIn(const Frame& frame) const {
  static const QRegularExpression word(R"(\b(the|le|du|au) code\b)",
                                       QRegularExpression::CaseInsensitiveOption);
  const bool isMeant =
      std::ranges::any_of(scenes, [](const SceneWalk& walk) { return walk.saved().showsCode; }) ||
      (mentions(text, word) && !holdsNodeOf(text, Node::Kind::Code));
  const QStringList lines = isMeant ? listingAt(frame.source).lines : QStringList();
  return lines.isEmpty() ? Passage() : Passage{{Node::Kind::Code, 0, lines.join('\n')}};
}

QString ShownStep::changesIn(std::size_t scene) const {
  const Scene& before = scenes[scene - 1].saved().scene;
  const Scene& after = scenes[scene].saved().scene;
  QStringList changes;
  if (before.lab != after.lab || before.bodies.size() != after.bodies.size())
    return {};
  const LabSpec& lab = specOf(after);
  const Choices aboutTheView{"inside", "charts", "duration", "progressive", "follow", "free_axis"};
  const std::vector<ParameterSpec> earlier = lab.settableIn(before);
  for (const ParameterSpec& spec : lab.settableIn(after)) {
    const auto old = std::ranges::find(earlier, spec.id, &ParameterSpec::id);
    // One that is derived would only repeat those that it comes from.
    const bool isNews = !spec.derivation || spec.derivation->from.empty();
    const bool isForDisplay =
        std::ranges::count(lab.forDisplay, spec.id) + std::ranges::count(aboutTheView, spec.id) > 0;
    if (old != earlier.end() && spec.matters(after) && isNews && !isForDisplay &&
        old->valueIn(before) != spec.valueIn(after))
      changes << withoutSubscriptMarks(
          statedValue(spec.label, spec, roundedForLabel(spec, spec.valueIn(after))));
  }
  // Places are in metres, which a figure in pixels would contradict.
  const bool isInPixels = after.parameters.contains("screen") && after.get(SwitchKey("screen"));
  for (std::size_t i = 0; i < after.bodies.size() && !isInPixels; ++i)
    changes << changesOfBody(before.bodies[i], after.bodies[i]);
  return changes.mid(0, 5).join(" · ");
}

ShownStep showStep(const Lesson& lesson, int step, const Progress& progress) {
  ShownStep shown;
  shown.text = lesson.text().steps.at(step);
  const SavedScene opening = readStepScene(lesson, step, labSpecs());
  const Variant variant = opening.draw.isEmpty() ? Variant{opening} : Dealer(lesson, step, 1).next(progress);
  shown.hasGoal = !opening.goal.isEmpty();
  shown.presses = pressesOf(shown.text, shown.hasGoal);
  shown.expected = opening.draw.isEmpty() ? expectedIn(lesson, step, progress) : variant.expected;
  shown.scenes.emplace_back(variant.saved, progress);
  for (int then = 1; then <= std::ssize(shown.text.laterScenes); ++then)
    shown.scenes.emplace_back(inVariant(readLaterScene(lesson, step, then, labSpecs()), variant), progress);
  if (!opening.draw.isEmpty())
    shown.text = filledIn(std::move(shown.text), variant);
  return shown;
}

int lineOf(const Block& block) {
  return std::visit(
      Overloaded{[](const Passage& passage) { return passage.empty() ? 0 : passage.front().line; },
                 [](const auto& other) { return other.line; }},
      block);
}

Passage numberedHeading(int number, const Passage& heading) {
  Passage title = plainPassage(QString("%1. ").arg(number));
  std::ranges::copy(heading, std::back_inserter(title));
  return title;
}

}  // namespace rebond
