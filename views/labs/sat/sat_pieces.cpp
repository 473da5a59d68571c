#include "lessons/text/numbers.h"
#include "model/collision/piecewise.h"
#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_pair.h"
#include "views/labs/shared/verdict.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

constexpr int mostRows = 40;

QString pieceName(const SatPair::Member& member, const Convex* piece) {
  return member.name.text +
         (member.pieces.size() > 1 ? subscriptDigits(piece - member.pieces.data() + 1) : QString());
}

void drawPieces(const SatPair::Member& member, Drawing& drawing) {
  if (member.pieces.size() == 1)
    return;
  std::erase_if(drawing.items, [&](const Item& item) {  // its pieces carry its name
    const auto* label = std::get_if<Label>(&item.content);
    return label && label->kind == Label::Kind::Name && label->tone == member.name.tone;
  });
  for (const Convex& piece : member.pieces) {
    drawing.add(Area{piece, {member.name.tone, Stroke::Hair}});
    drawing.add(Label{centroidOf(piece),
                      pieceName(member, &piece),
                      member.name.tone,
                      {},
                      member.pieces.size() <= 8 ? Label::Kind::Name : Label::Kind::Optional});
  }
}

void drawTestedPieces(const SatPair& pair, const PiecesTested& tested, double progress, Drawing& drawing) {
  drawing.add(Area{*tested.a, {Role::ShapeA, Stroke::Bold, Fill::Tint}});
  drawing.add(Area{*tested.b, {Role::ShapeB, Stroke::Bold, Fill::Tint}});
  const Vec2 axis = tested.contact.push.normal;
  const AxisReading reading = readAxis(*tested.a, *tested.b, axis);
  Rail rail{axis, 0, pair.extent(axis), perpendicular(axis).y > 0 ? -1.0 : 1.0};
  rail.offset = rail.outside * pair.extent(rail.outwards()).max;
  drawRail(drawing, rail, "n", Emphasis::Active);
  drawShadow(drawing, rail, *tested.a, {pieceName(pair.a, tested.a), Role::ShapeA}, Emphasis::Active,
             progress);
  drawShadow(drawing, rail, *tested.b, {pieceName(pair.b, tested.b), Role::ShapeB}, Emphasis::Active,
             progress);
  drawDepth(drawing, rail, reading, pair.depthText(reading), Emphasis::Active);
  if (reading.verdict == Verdict::Apart && pair.scene.get(SatKey::separatingLine))
    drawSeparatingLine(drawing, rail, reading, pair.extent(perpendicular(axis)));
  frameRail(drawing, rail);
}

QString testedCaption(const SatPair& pair, const PiecesTested& tested) {
  QString sentence = SatText::tr("%1 and %2 are both convex, and no axis separates them: they overlap.");
  if (tested.contact.verdict == Verdict::Apart)
    sentence = SatText::tr("%1 and %2 are both convex, and an axis separates them.");
  else if (tested.contact.verdict == Verdict::Touch)
    sentence = SatText::tr("%1 and %2 are both convex, and they just touch.");
  return sentence.arg(pieceName(pair.a, tested.a), pieceName(pair.b, tested.b));
}

QString verdictCaption(Verdict verdict) {
  if (verdict == Verdict::Apart)
    return SatText::tr("Cut into convex pieces, the shapes are apart: every pair of pieces has its own gap.");
  return verdict == Verdict::Touch
             ? SatText::tr("Some convex pieces touch and none overlap: the shapes touch.")
             : SatText::tr("One pair of convex pieces overlaps, and that is enough: the shapes overlap.");
}

}  // namespace

void presentPieces(const SatPair& pair, const Cue& cue, Frame& frame) {
  Recorder<PiecesTested, PiecesDecided> recorder;
  piecewiseTest(pair.a.pieces, pair.b.pieces, recorder);
  const auto* current = recorder.select(cue.traceStep, frame).as<PiecesTested>();
  const int reached = std::min(frame.traceStep + 1, frame.traceStepCount - 1);

  Drawing& drawing = frame.drawing;
  drawPieces(pair.a, drawing);
  drawPieces(pair.b, drawing);
  drawing.frame(widened(united(boundsOf(pair.a.hull), boundsOf(pair.b.hull)), 0.35 * pair.radius));
  const AsAnswer answer(drawing);
  if (current) {
    drawTestedPieces(pair, *current, cue.progress, drawing);
    frame.caption = testedCaption(pair, *current);
  } else {
    const PiecesTested& last = *recorder.entries()[reached - 1].as<PiecesTested>();
    if (pair.verdict == Verdict::Overlap) {
      drawing.add(Area{*last.a, {Role::Overlap}});
      drawing.add(Area{*last.b, {Role::Overlap}});
    }
    drawing.setBadge({verdictName(pair.verdict), roleOf(pair.verdict)});
    frame.caption = verdictCaption(pair.verdict);
  }

  Table table{SatText::tr("Pairs of pieces"), {"", "", SatText::tr("verdict"), SatText::tr("depth")}};
  for (int i = std::max(0, reached - mostRows); i < reached; ++i) {
    const PiecesTested& tested = *recorder.entries()[i].as<PiecesTested>();
    const Verdict verdict = tested.contact.verdict;
    table.rows.push_back({{{pieceName(pair.a, tested.a), Role::ShapeA},
                           {pieceName(pair.b, tested.b), Role::ShapeB},
                           {verdictName(verdict), roleOf(verdict)},
                           {pair.number(tested.contact.push.depth)}},
                          &tested == current ? std::optional<Tone>(Role::Muted) : std::nullopt});
  }
  frame.addTable(table, 2);
  frame.position = SatText::tr("pair %1 of %2").arg(reached).arg(pair.a.pieces.size() * pair.b.pieces.size());
}

}  // namespace rebond
