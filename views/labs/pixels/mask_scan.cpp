#include "lessons/text/numbers.h"
#include "views/editing/body_edits.h"
#include "views/labs/pixels/mask_pair.h"
#include "views/labs/pixels/pixels_keys.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

constexpr std::array maskRoles{Role::ShapeA, Role::ShapeB};

/// One rectangle for each run of a row's pixels that pass a test, drawn on the row `shownOn`.
void drawRuns(const MaskPair& pair, const std::function<bool(int)>& isSet, int shownOn, int height,
              const Style& style, Drawing& drawing) {
  for (int x = pair.common.left, end = x; x < pair.common.right; x = end = end + 1) {
    while (end < pair.common.right && isSet(end))
      ++end;
    if (end > x)
      drawing.add(Area{pair.areaOf({x, shownOn, end, shownOn + height}), style});
  }
}

void drawPixelGrid(const MaskPair& pair, const PixelRect& r, double opacity, Drawing& drawing) {
  const Style rule{Role::Muted, Stroke::Hair, Fill::None, opacity};
  for (int x = r.left + 1; x < r.right && std::max(r.width(), r.height()) <= 48; ++x)
    drawing.add(Path{{pair.corner(x, r.top), pair.corner(x, r.bottom)}, rule});
  for (int y = r.top + 1; y < r.bottom && std::max(r.width(), r.height()) <= 48; ++y)
    drawing.add(Path{{pair.corner(r.left, y), pair.corner(r.right, y)}, rule});
}

void drawMasks(const MaskPair& pair, Frame& frame) {
  Drawing& drawing = frame.drawing;
  for (std::size_t i = 0; i < 2 && pair.scene.get(PixelsKey::masks); ++i)
    drawPixelGrid(pair, pair.masks.at(i).rect(), 0.25, drawing);
  for (std::size_t i = 0; i < 2; ++i) {
    const PlacedMask& placed = pair.masks.at(i);
    const Outline box = pair.areaOf(placed.rect());
    if (pair.scene.get(PixelsKey::masks)) {
      for (const PixelRun& run : placed.mask.runs())
        drawing.add(Area{pair.areaOf({placed.left + run.from, placed.top + run.row, placed.left + run.to,
                                      placed.top + run.row + 1}),
                         {maskRoles.at(i), Stroke::None, Fill::Solid, 0.45}});
    } else {
      drawing.add(spriteAt(pair.pictures.at(i), {centroidOf(box), 0}, pair.pixelSize * pair.detail));
    }
    drawing.add(Area{box, {maskRoles.at(i), Stroke::Hair}});
    const bool isFirstOnLeft =
        pair.masks[0].left + pair.masks[0].rect().right <= pair.masks[1].left + pair.masks[1].rect().right;
    const double side = isFirstOnLeft == (i == 0) ? -1 : 1;
    drawing.addInView({centroidOf(box) + Vec2{side * boundsOf(box).x.size() / 2, 0},
                       shortBodyName(pair.scene, i),
                       maskRoles.at(i),
                       {side, 0},
                       Label::Kind::Name});
    drawing.frame(boundsOf(box));
  }
  frame.bodyTones = {maskRoles.begin(), maskRoles.end()};
  frame.grips = Grips::None;
  drawing.hasGrid = false;
}

void drawCommonRect(const MaskPair& pair, Drawing& drawing) {
  const PixelRect& r = pair.common;
  if (r.width() == 0)
    return;
  const AsAnswer answer(drawing);
  drawPixelGrid(pair, r, 0.5, drawing);
  drawing.add(Area{pair.areaOf(r), {Role::Ink}});
}

/// Under the sprites: a row's bits in each mask, and in both. Its room is kept even with no row in hand.
void drawBits(const MaskPair& pair, std::optional<int> row, Drawing& drawing) {
  const PixelRect& r = pair.common;
  const int height = std::max(1, std::max(pair.masks[0].mask.height(), pair.masks[1].mask.height()) / 11);
  const int top = std::max(pair.masks[0].rect().bottom, pair.masks[1].rect().bottom) + height;
  const int pitch = height + (height + 2) / 3;
  drawing.keepInView(pair.corner(pair.masks[0].left, top + 3 * pitch));
  const AsAnswer answer(drawing);
  const std::array<Phrase, 3> names{{{"a", Role::ShapeA}, {"b", Role::ShapeB}, {"a & b", Role::Overlap}}};
  for (int line = 0; row && line < 3; ++line) {
    const int y = top + line * pitch;
    const auto isSet = [&](int x) {
      return line == 2 ? pair.isInBoth(x, *row) : pair.masks.at(line).at(x, *row);
    };
    drawRuns(pair, isSet, y, height, {names.at(line).tone, Stroke::None, Fill::Solid, 0.8}, drawing);
    const int cell = r.width() <= 48 ? 1 : 64;
    for (int x = r.left; x < r.right; x += cell)
      drawing.add(
          Area{pair.areaOf({x, y, std::min(x + cell, r.right), y + height}), {Role::Muted, Stroke::Hair}});
    drawing.add(Label{pair.corner(r.left, y + height / 2.0),
                      names.at(line).text,
                      names.at(line).tone,
                      {-1, 0},
                      Label::Kind::Plain});
  }
}

QString testCaption(const PixelsTested& test, int row, bool byWords, bool byRows, int tests) {
  QString told = test.hit ? MaskText::tr("Row %1: this pixel is solid in both masks.")
                          : (byRows ? MaskText::tr("Row %1: no pixel is solid in both masks.")
                                    : MaskText::tr("Row %1: this pixel is not solid in both masks."));
  if (byWords)
    told = test.hit ? MaskText::tr("Row %1: a & b is not zero, so some pixel is solid in both.")
                    : MaskText::tr("Row %1: a & b is zero.");
  return told.arg(row) + ' ' + MaskText::tr("Tests so far: %1.").arg(wholeNumber(tests));
}

}  // namespace

void presentScan(const MaskPair& pair, const Cue& cue, Frame& frame) {
  const PixelRect& r = pair.common;
  const bool byWords = pair.scene.get(PixelsKey::method) == "words";
  const bool byRows = pair.scene.get(PixelsKey::byRow);
  Recorder<RectFound, PixelsTested, MasksJudged> recorder;
  const bool hit = byWords ? wordByWord(pair.masks[0], pair.masks[1], recorder)
                           : pixelByPixel(pair.masks[0], pair.masks[1], recorder);
  const auto tests = static_cast<int>(recorder.entries().size()) - 2;
  const int stride = byWords ? 64 : 1;
  if (byRows)
    recorder.dropIf<PixelsTested>(
        [&](const PixelsTested& test) { return !test.hit && test.x + stride < r.right; });
  const auto* test = recorder.select(cue.traceStep, frame).as<PixelsTested>();

  Drawing& drawing = frame.drawing;
  drawMasks(pair, frame);
  drawCommonRect(pair, drawing);
  drawBits(pair, test ? std::optional(test->y) : std::nullopt, drawing);
  const AsAnswer answer(drawing);
  if (frame.traceStep == 0) {
    frame.caption =
        r.width() == 0 ? MaskText::tr("The boxes share no pixel: there is nothing to scan.")
                       : MaskText::tr("Only the rectangle that both boxes share is scanned: %1 by %2 pixels.")
                             .arg(r.width())
                             .arg(r.height());
    return;
  }
  if (test) {
    const int row = test->y - r.top;
    const int perRow = (r.width() + stride - 1) / stride;
    drawing.add(Area{pair.areaOf({r.left, r.top, r.right, test->y}), {Role::Gap, Stroke::None, Fill::Tint}});
    drawing.add(
        Area{pair.areaOf({r.left, test->y, test->x, test->y + 1}), {Role::Gap, Stroke::None, Fill::Tint}});
    drawing.add(Area{pair.areaOf({byRows && !test->hit ? r.left : test->x, test->y,
                                  std::min(r.right, test->x + stride), test->y + 1}),
                     {test->hit ? Role::Overlap : Role::Gap, Stroke::Bold}});
    frame.caption =
        testCaption(*test, row + 1, byWords, byRows, row * perRow + (test->x - r.left) / stride + 1);
    frame.position = MaskText::tr("row %1 of %2").arg(row + 1).arg(r.height());
    return;
  }
  for (int y = r.top; y < r.bottom; ++y)
    drawRuns(
        pair, [&](int x) { return pair.isInBoth(x, y); }, y, 1, {Role::Overlap, Stroke::Hair, Fill::Solid},
        drawing);
  drawing.setBadge(hit ? Phrase{MaskText::tr("Collision"), Role::Overlap}
                       : Phrase{MaskText::tr("No collision"), Role::Gap});
  frame.position = MaskText::tr("verdict");
  frame.caption =
      (hit ? MaskText::tr("The sprites share a solid pixel, and the scan stops at the first. Tests made: %1.")
           : MaskText::tr("The sprites share no solid pixel. Tests made: %1."))
          .arg(wholeNumber(tests));
}

}  // namespace rebond
