#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/aabb/aabb_keys.h"
#include "views/labs/aabb/box_pair.h"
#include "views/labs/shared/verdict.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

QString axisLetter(int axis) {
  return axis == 0 ? "x" : "y";
}

QString signOf(const BoxPair& pair) {
  return pair.countsTouch() ? " ≤ " : " < ";
}

QString inNumbers(const BoxPair& pair, const BoxPair::Inequality& test) {
  return unbroken(pair.readings.number(test.min) + signOf(pair) + pair.readings.number(test.max));
}

Table inequalityTable(const BoxPair& pair, int tested, std::optional<int> inHand) {
  Table table{BoxText::tr("Four inequalities"), {"", "", ""}};
  for (int index = 0; index < 4; ++index) {
    const BoxPair::Inequality test = pair.inequality(index);
    const QString code = QString(index % 2 == 0 ? "a.%1.min%2b.%1.max" : "b.%1.min%2a.%1.max")
                             .arg(axisLetter(test.axis), signOf(pair));
    const Role role = test.holds ? Role::Overlap : Role::Gap;
    if (index < tested)
      table.rows.push_back(
          {{{code}, {inNumbers(pair, test)}, {test.holds ? BoxText::tr("true") : BoxText::tr("false"), role}},
           index == inHand ? std::optional<Tone>(role) : std::nullopt});
    else
      table.rows.push_back({{{code, Role::Muted}, {}, {}}});
  }
  return table;
}

QString presentInequality(const BoxPair& pair, int index, Drawing& drawing) {
  const BoxPair::Inequality test = pair.inequality(index);
  const Rail rail = pair.rail(test.axis);
  const double far =
      dot(pair.rail(1 - test.axis).at(pair.rail(1 - test.axis).span.at(0.95)), rail.outwards()) -
      dot(rail.at(0), rail.outwards());
  for (const auto& [member, reading] : {std::pair(test.low, test.min), std::pair(test.high, test.max)}) {
    const AsAnswer answer(drawing);
    const InSeries own(drawing, shadowSeries(member->name.tone));
    const Vec2 foot = pair.onRail(test.axis, reading);
    drawing.add(Path{{foot, foot + far * rail.outwards()}, {member->name.tone, Stroke::Bold}});
    drawing.add(Label{foot, pair.readings.number(reading), member->name.tone, rail.outwards()});
  }
  const std::array lowEdges{BoxText::tr("left"),
                            pair.readings.onScreen() ? BoxText::tr("top") : BoxText::tr("bottom")};
  const std::array highEdges{BoxText::tr("right"),
                             pair.readings.onScreen() ? BoxText::tr("bottom") : BoxText::tr("top")};
  return (test.holds ? BoxText::tr("The %1 edge of %2 against the %3 edge of %4: %5 is true.")
                     : BoxText::tr("The %1 edge of %2 against the %3 edge of %4: %5 is false."))
      .arg(lowEdges.at(test.axis), test.low->name.text, highEdges.at(test.axis), test.high->name.text,
           inNumbers(pair, test));
}

void presentBoxVerdict(const BoxPair& pair, Drawing& drawing) {
  const FromShadows derived(drawing);
  drawing.setBadge({verdictName(pair.contact.verdict), roleOf(pair.contact.verdict)});
  // The inequalities find no depth, but a gap shows why one is false.
  for (int axis = 0; axis < 2; ++axis) {
    if (pair.scene.get(AabbKey::form) == "centres" || pair.penetration(axis) <= 0)
      drawPenetration(pair, axis, drawing);
  }
  if (pair.contact.verdict == Verdict::Overlap)
    drawing.add(
        Area{rectangleOf(common(pair.boxes[0], pair.boxes[1])), {Role::Overlap, Stroke::None, Fill::Tint}});
}

}  // namespace

void presentInequalities(const BoxPair& pair, const Cue& cue, Frame& frame) {
  Recorder<EdgesCompared, BoxesJudged> recorder;
  const bool collide = pair.countsTouch() ? boxesMeet(pair.read[0], pair.read[1], recorder)
                                          : boxesOverlap(pair.read[0], pair.read[1], recorder);
  frame.blankStepCount = 4;
  if (const auto* compared = recorder.select(cue.traceStep, frame).as<EdgesCompared>()) {
    frame.caption = presentInequality(pair, compared->index, frame.drawing);
    frame.addTable(inequalityTable(pair, compared->index + 1, compared->index));
    frame.position = BoxText::tr("inequality %1 of 4").arg(compared->index + 1);
    return;
  }
  presentBoxVerdict(pair, frame.drawing);
  frame.addTable(inequalityTable(pair, frame.traceStepCount - 1, {}));
  frame.position = BoxText::tr("verdict");
  if (pair.contact.verdict == Verdict::Touch)
    frame.caption = collide
                        ? BoxText::tr("The boxes only touch. With ≤, that counts as a collision.")
                        : BoxText::tr("The boxes only touch. With <, that does not count as a collision.");
  else if (!collide)
    frame.caption = BoxText::tr("One false inequality is enough: the boxes are apart.");
  else
    frame.caption =
        pair.verdict == Verdict::Overlap
            ? BoxText::tr("All four inequalities are true: the boxes overlap.")
            : BoxText::tr("All four are true: the boxes overlap, though the shapes inside them do not.");
}

void presentCentres(const BoxPair& pair, const Cue& cue, Frame& frame) {
  const Readings& readings = pair.readings;
  Recorder<CentresCompared, HalvesAdded, PenetrationFound, BoxContactFound> recorder;
  boxContact(pair.read[0], pair.read[1], readings.ofLength(pair.tolerance()), recorder);
  const auto& line = recorder.select(cue.traceStep, frame);
  const Vec2 offset = recorder.entries()[0].as<CentresCompared>()->offset;
  const Vec2 reach = recorder.entries()[1].as<HalvesAdded>()->reach;
  const Vec2 from = pair.boxes[0].centre();
  const Vec2 to = pair.boxes[1].centre();
  Drawing& drawing = frame.drawing;
  drawing.add(Mark{from, Role::ShapeA});
  drawing.add(Mark{to, Role::ShapeB});
  // The names make way for the centres, and for the legs between them.
  for (Item& item : drawing.items) {
    if (auto* name = std::get_if<Label>(&item.content); name && name->kind == Label::Kind::Name)
      name->towards = name->at - lerp(from, to, 0.5);
  }

  const AsAnswer answer(drawing);
  Table table{BoxText::tr("On each axis"), {"", "x", "y"}};
  const auto addRow = [&](const QString& name, Vec2 value, bool hasX, bool hasY) {
    table.rows.push_back({{{name},
                           {hasX ? readings.number(value.x) : QString()},
                           {hasY ? readings.number(value.y) : QString()}}});
  };
  addRow("|d|", {std::abs(offset.x), std::abs(offset.y)}, true, true);
  addRow(BoxText::tr("half-sizes added"), reach, frame.traceStep >= 1, frame.traceStep >= 1);
  addRow(BoxText::tr("penetration"), {pair.penetration(0), pair.penetration(1)}, frame.traceStep >= 2,
         frame.traceStep >= 3);

  frame.addTable(std::move(table));
  const auto legs = [&] {
    const Vec2 corner{to.x, from.y};
    drawing.add(Path{{from, corner, to}, {Role::Ink}});
    drawing.add(Label{lerp(from, corner, 0.5),
                      "dx = " + readings.number(offset.x),
                      Role::Ink,
                      {0, from.y - to.y + 1e-30},
                      Label::Kind::Plain});
    drawing.add(Label{lerp(corner, to, 0.5),
                      "dy = " + readings.number(offset.y),
                      Role::Ink,
                      {to.x - from.x + 1e-30, 0},
                      Label::Kind::Plain});
  };
  frame.caption = std::visit(
      Overloaded{
          [&](const CentresCompared&) {
            legs();
            return BoxText::tr("From one centre to the other: %1 along x and %2 along y.")
                .arg(readings.text(offset.x), readings.text(offset.y));
          },
          [&](const HalvesAdded&) {
            for (const auto& [box, role, other] : {std::tuple(pair.boxes[0], Role::ShapeA, to),
                                                   std::tuple(pair.boxes[1], Role::ShapeB, from)}) {
              const Vec2 centre = box.centre();
              drawing.add(Arrow{
                  centre, {other.x < centre.x ? box.x.min : box.x.max, centre.y}, {role, Stroke::Bold}});
              drawing.add(Arrow{
                  centre, {centre.x, other.y < centre.y ? box.y.min : box.y.max}, {role, Stroke::Bold}});
            }
            return BoxText::tr("The half-widths add up to %1, and the half-heights to %2.")
                .arg(readings.text(reach.x), readings.text(reach.y));
          },
          [&](const PenetrationFound& found) {
            legs();
            for (int axis = 0; axis <= found.axis; ++axis)
              drawPenetration(pair, axis, drawing);
            const QString sum = unbroken(readings.number(found.axis == 0 ? reach.x : reach.y) + " − " +
                                         readings.number(std::abs(found.axis == 0 ? offset.x : offset.y)) +
                                         " = " + readings.text(pair.penetration(found.axis)));
            return (pair.penetration(found.axis) < 0
                        ? BoxText::tr("Along %1: %2. A negative penetration is a gap.")
                        : BoxText::tr("Along %1, the penetration is %2."))
                .arg(axisLetter(found.axis), sum);
          },
          [&](const BoxContactFound& found) {
            presentBoxVerdict(pair, drawing);
            const auto [verdict, push] = found.contact;
            if (verdict != Verdict::Overlap)
              return verdict == Verdict::Touch
                         ? BoxText::tr("The smaller penetration is zero: the boxes touch.")
                         : BoxText::tr("The smaller penetration is negative: the boxes are apart.");
            const Vec2 way = readings.ofDirection(push.normal);
            const FromShadows derived(drawing);
            drawPushOut(drawing, rectangleOf(pair.boxes[1]), {pair.contact.push.depth, way},
                        readings.text(push.depth));
            const std::array ways{BoxText::tr("to the right"), BoxText::tr("upwards"),
                                  BoxText::tr("to the left"), BoxText::tr("downwards")};
            return BoxText::tr("The smaller penetration is the way out: %1 must move %2 %3.")
                .arg(pair.b.name.text, readings.text(push.depth),
                     ways.at((std::lround(angleOf(way) / (pi / 2)) + 4) % 4));
          }},
      line.event);
}

}  // namespace rebond
