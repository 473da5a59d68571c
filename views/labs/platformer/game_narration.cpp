#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/platformer/platformer.h"
#include "views/run/watcher.h"

namespace rebond {
namespace {

constexpr std::size_t fewestInALevel = 12;  // bodies; a smaller scene is a demonstration, to watch first

QString velocityText(double velocity) {
  return fixed(velocity, 2, "m/s");
}

QString millimetresText(double metres) {
  return fixed(1000 * metres, 1, "mm");
}

QString playCaption(const PlatformerView& view) {
  const Hero& hero = view.game.hero();
  if (view.wasJustCrushed())
    return PlatformerText::tr("Crushed: no push could free the character, so it is back at the start.");
  if (view.tick == 0 && (hero.velocity != Vec2{} || view.scene.bodies.size() < fewestInALevel))
    return PlatformerText::tr("Play, and watch the character.");
  if (view.tick == 0)
    return PlatformerText::tr("Run with ← and →, and jump with ↑. Platforms can be dragged during play.");
  if (std::ranges::any_of(view.game.separations(), [](const Separation& separation) {
        return std::abs(separation.push.normal.y) < 0.1;
      }))
    return PlatformerText::tr("An upright side pushes the character back, which ends its run.");
  if (!hero.footing)
    return PlatformerText::tr("In the air: at each step, gravity takes %1 off the vertical velocity.")
        .arg(velocityText(view.game.tuning().g * tickSeconds));
  return length(hero.carried) > 1e-9
             ? PlatformerText::tr("On the ground, and carried at %1 by the platform.")
                   .arg(velocityText(length(hero.carried)))
             : PlatformerText::tr("On the ground: gravity sinks the character, and the push-out frees it.");
}

QString stageCaption(GameStage stage, const Game& game, Drawing& drawing) {
  const Hero& hero = game.hero();
  switch (stage) {
    case GameStage::Keys:
      return PlatformerText::tr("The keys set the horizontal velocity: it is now %1.")
          .arg(velocityText(hero.velocity.x));
    case GameStage::Gravity:
      return PlatformerText::tr("Gravity acts, on the ground too: the vertical velocity is now %1.")
          .arg(velocityText(hero.velocity.y));
    case GameStage::Substeps:
      return game.tuning().substeps
                 ? PlatformerText::tr(
                       "Sub-steps: %1, so that none is longer than a fifth of the character's width.")
                       .arg(game.substeps())
                 : PlatformerText::tr("With no sub-steps, the whole move is made at once, however long.");
    case GameStage::Platforms: return PlatformerText::tr("The platforms move, whatever is in their way.");
    case GameStage::Carried:
      return PlatformerText::tr("The feet keep their place on the platform, which moves there at %1.")
          .arg(velocityText(length(hero.carried)));
    case GameStage::Moved:
      return PlatformerText::tr("The character moves by its velocity, whatever is in its way.");
    case GameStage::Found: {
      const Separation overlap = game.nextOverlap().value_or(Separation{});
      drawing.add(Area{game.bodyNow(overlap.platform).outline(), {Role::Overlap, Stroke::Bold}});
      drawContact(drawing, overlap.at, overlap.push.normal,
                  game.platforms()[game.player()].bounds().size().y);
      return PlatformerText::tr("The separating axis test finds an overlap of %1, along %2.")
          .arg(millimetresText(overlap.push.depth), vectorText(overlap.push.normal, 2));
    }
    case GameStage::Pushed:
      return PlatformerText::tr("The character is pushed out by %1, and loses the velocity that took it in.")
          .arg(millimetresText(length(game.separations().back().move)));
    case GameStage::Stuck:
      return PlatformerText::tr(
          "No push frees it. It goes back to where it was or, with no room there, is crushed.");
    case GameStage::Footing: break;
  }
  return hero.footing ? PlatformerText::tr("The ground is under its feet, so it may jump at the next step.")
                      : PlatformerText::tr("No ground is under its feet: it is in the air.");
}

QString jumpCaption(const JumpWeighed& weighed) {
  if (weighed.wantsTo)
    return weighed.mayJump
               ? PlatformerText::tr("A jump is asked for, and the ground was there recently enough.")
               : PlatformerText::tr("A jump is asked for, but the ground was left too long ago.");
  return PlatformerText::tr("No jump has been asked for just now.");
}

}  // namespace

void narrateGame(const PlatformerView& view, const Cue& cue, Frame& frame) {
  const bool goesInside = view.scene.get(CommonKey::inside);
  Game next = view.game;
  Watcher<Game, StageDone, JumpWeighed, TookOff, JumpCut> watcher(next, goesInside ? cue.traceStep : 0);
  next.step(view.scene.hand.keys, watcher);
  const auto* line = watcher.selectInside(goesInside, cue.traceStep, frame);
  const Game& shown = line ? watcher.seen() : view.game;
  drawLevel(view, shown, frame);

  if (!line) {
    frame.caption = playCaption(view);
    return;
  }
  const AsAnswer answer(frame.drawing);
  frame.caption = std::visit(
      Overloaded{
          [&](const StageDone& done) { return stageCaption(done.stage, shown, frame.drawing); },
          [](const JumpWeighed& weighed) { return jumpCaption(weighed); },
          [&](const TookOff&) {
            return PlatformerText::tr("It takes off at %1.").arg(velocityText(shown.hero().velocity.y));
          },
          [&](const JumpCut&) {
            return PlatformerText::
                tr("The key was let go on the way up, so the jump’s own speed is halved. The velocity is now %1.")
                    .arg(velocityText(shown.hero().velocity.y));
          }},
      line->event);
}

}  // namespace rebond
