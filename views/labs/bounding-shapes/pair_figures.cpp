#include "lessons/text/numbers.h"
#include "model/collision/two_stages.h"
#include "model/core/overloaded.h"
#include "views/labs/bounding-shapes/bounding_keys.h"
#include "views/labs/bounding-shapes/wrapped_pair.h"

namespace rebond {

void drawBoth(const WrappedPair& pair, const Walker& walker, Tick tick, Frame& frame) {
  const auto& [scene, wrapping, a, b, shapeA, shapeB] = pair;
  Drawing& drawing = frame.drawing;
  drawSprite(b, {}, drawing);
  WrappedSprite moving = a;
  if (pair.walks() && a.picture == runnerPicture(0))
    moving.picture = runnerPicture(static_cast<int>(tick / 8 % runnerPictures));
  drawSprite(moving, walker.position, drawing);
  for (const auto& [sprite, shape] :
       {std::pair(&a, moved(shapeA, walker.position)), std::pair(&b, Outline(shapeB))}) {
    if (!pair.walks() || walker.detects)
      drawing.add(Area{shape, {sprite->name.tone, Stroke::Line, Fill::Wash}});
    const Outline circle = sprite->fitted(Wrapping::Circle);
    drawing.frame(
        united(boundsOf(sprite == &a ? shapeA : shape), widened(boundsOf(circle), 0.2 * circle.radius)));
    if (pair.walks())
      continue;
    // Below the sprite, unless the other one is in the way.
    const Bounds own = united(boundsOf(shape), boundsOf(Outline{sprite->hull}));
    const Bounds other = boundsOf(Outline{(sprite == &a ? b : a).hull});
    const double x = centroidOf(shape).x;
    const bool isAbove = other.x.contains(x) && other.y.min < own.y.min &&
                         other.y.max > own.y.min - 0.3 * own.y.size() && other.y.max < own.y.max;
    drawing.addInView({{x, isAbove ? own.y.max : own.y.min},
                       sprite->name.text,
                       sprite->name.tone,
                       {0, isAbove ? 1.0 : -1.0},
                       Label::Kind::Name});
  }
  if (wrapping == Wrapping::Hitbox && !pair.walks())
    frame.handles = {{.kind = Handle::Kind::Slide,
                      .at = shapeA.vertices[1],
                      .xParameter = BoundingKey::hitboxWidth,
                      .yParameter = BoundingKey::hitboxHeight,
                      .metresPerUnit = 0.5}};
}

void presentTest(const WrappedPair& pair, const Cue& cue, Frame& frame) {
  const AsAnswer answer(frame.drawing);
  Recorder<ShapesTested, PixelsJudged> lines;
  const bool hit = frame.value("sprites_meet")->number > 0;
  shapesThenPixels(pair.shapeAfter({}), pair.shapeB, [&] { return hit; }, lines);
  const bool shapesMeet = pair.contactAfter({}).verdict == Verdict::Overlap;
  const bool isHitbox = pair.wrapping == Wrapping::Hitbox;
  if (lines.select(cue.traceStep, frame).as<ShapesTested>()) {
    frame.caption = shapesMeet ? WrapText::tr("The bounding shapes overlap. Do the sprites?")
                               : WrapText::tr("The bounding shapes do not overlap.");
    return;
  }
  if (shapesMeet && hit && isHitbox) {
    frame.drawing.setBadge({WrapText::tr("Collision"), Role::Overlap});
    frame.caption = WrapText::tr("The hitbox is touched: the game counts a collision.");
  } else if (shapesMeet && hit) {
    frame.drawing.setBadge({WrapText::tr("Collision"), Role::Overlap});
    frame.caption = WrapText::tr("The bounding shapes overlap, and so do the sprites.");
  } else if (shapesMeet) {
    frame.drawing.setBadge({WrapText::tr("False positive"), Role::ShapeB});
    frame.caption = WrapText::tr("The bounding shapes overlap, but the sprites do not: a false positive.");
  } else if (hit) {
    frame.drawing.setBadge({WrapText::tr("Forgiven"), Role::ShapeA});
    frame.caption = WrapText::tr("The sprites overlap, but the hitbox is clear: the game lets it pass.");
  } else {
    frame.drawing.setBadge({WrapText::tr("No collision"), Role::Gap});
    frame.caption = WrapText::tr("The bounding shapes do not overlap, so no pixel is tested.");
  }
}

void presentWalk(const WrappedPair& pair, const Walker& walker, Tick tick, const Cue& cue, Frame& frame) {
  Recorder<WalkerMoved, WalkerTested, WalkerPushed> lines;
  Walker next = walker;
  pair.walk(next, lines);
  Drawing& drawing = frame.drawing;
  drawing.frame(boundsOf(moved(pair.a.fitted(Wrapping::Circle), {walkTicks * tickSeconds * walkSpeed, 0})));
  frame.position = clockText(static_cast<double>(tick) * tickSeconds);
  frame.grips = Grips::None;
  const Bounds feet = boundsOf(Outline{pair.a.hull});
  drawing.add(Area{rectangleOf({widened(feet.x, 1e3), {feet.y.min - 0.1 * feet.y.size(), feet.y.min}}),
                   {Role::Muted, Stroke::Hair, Fill::Tint}});
  drawing.hasGrid = false;
  const AsAnswer answer(drawing);
  if (walker.isHit)
    drawing.setBadge({WrapText::tr("Collision"), Role::Overlap});
  const auto* line =
      lines.selectInside(pair.scene.get(CommonKey::inside) && tick < walkTicks, cue.traceStep, frame);
  if (line) {
    frame.caption =
        std::visit(Overloaded{[](const WalkerMoved&) {
                                return WrapText::tr("The runner moves on by %1, whatever is in the way.")
                                    .arg(withUnit(significant(tickSeconds * walkSpeed, 3), "m"));
                              },
                              [](const WalkerTested& tested) {
                                return tested.contact.verdict == Verdict::Overlap
                                           ? WrapText::tr("Detection: the bounding shapes now overlap.")
                                           : WrapText::tr("Detection: the bounding shapes do not overlap.");
                              },
                              [](const WalkerPushed& pushed) {
                                return WrapText::tr("Response: the runner is pushed back by %1.")
                                    .arg(withUnit(significant(pushed.push.depth, 3), "m"));
                              }},
                   line->event);
  } else if (!walker.detects) {
    frame.caption =
        frame.value("sprites_meet")->number > 0
            ? WrapText::tr("No collision is tested: the sprites are only pictures, drawn one over the other.")
            : WrapText::tr("At every step, the program moves the runner on and draws both sprites.");
  } else if (!walker.isHit) {
    frame.caption = WrapText::tr("At every step, the two bounding shapes are tested. They do not overlap.");
  } else {
    frame.caption =
        walker.responds
            ? WrapText::tr("At every step, the overlap is detected and the runner is pushed back out.")
            : WrapText::tr("The overlap is detected, but nothing responds to it.");
  }
}

}  // namespace rebond
