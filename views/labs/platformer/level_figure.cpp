#include "lessons/text/numbers.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/platformer/platformer.h"
#include "views/labs/platformer/platformer_keys.h"
#include "views/labs/shared/sprites.h"

namespace rebond {
namespace {

constexpr std::size_t trailTicks = 150;

double heroHeight(const Game& game) {
  return game.platforms()[game.player()].bounds().size().y;
}

void drawHero(const PlatformerView& view, const Game& game, Drawing& drawing) {
  const Hero& hero = game.hero();
  const Bounds& bounds = game.platforms()[game.player()].bounds();
  const bool runs = hero.footing && hero.isSteered && std::abs(hero.velocity.x) > 0.2;
  const SharedPicture picture =
      runnerPicture(runs ? static_cast<int>(view.tick / 5 % runnerPictures) : (hero.footing ? 1 : 0));
  Sprite sprite = spriteAt(picture, {bounds.centre(), 0}, bounds.size().y / picture->height);
  if (hero.facesLeft) {
    sprite.topLeft = sprite.topLeft + picture->width * sprite.across;
    sprite.across = -sprite.across;
  }
  drawing.add(Area{game.bodyNow(game.player()).outline(), {Role::ShapeB, Stroke::Hair, Fill::Tint}});
  drawing.add(std::move(sprite));
}

void drawPlatform(const Platform& platform, const Body& body, Role role, Drawing& drawing) {
  const Outline outline = body.outline();
  if (platform.isCoin()) {
    drawing.add(Area{outline, {Role::ShapeB, platform.isTaken ? Stroke::Dotted : Stroke::Line, Fill::None}});
    if (!platform.isTaken)
      drawing.add(Area{outline, {Role::Glow, Stroke::None, Fill::Solid, 0.85}});
    return;
  }
  drawing.add(Area{outline, {role, Stroke::Line, Fill::Tint}});
  if (body.spin == 0)
    return;
  drawing.add(Mark{body.position, role});
  if (outline.isDisc())
    drawing.add(Path{{outline.vertices[0], outline.vertices[0] + outline.radius * direction(body.angle)},
                     {role, Stroke::Hair}});
}

QString stateText(const PlatformerView& view, const Hero& hero) {
  const Keys keys = view.scene.hand.keys;
  const QString held = QString(keys.left ? "← " : "") + (keys.jump ? "↑ " : "") + (keys.right ? "→ " : "");
  return held + (hero.footing ? PlatformerText::tr("On the ground") : PlatformerText::tr("In the air"));
}

}  // namespace

void drawLevel(const PlatformerView& view, const Game& game, Frame& frame) {
  Drawing& drawing = frame.drawing;
  for (std::size_t i = 0; i < game.platforms().size(); ++i) {
    const Platform& platform = game.platforms()[i];
    const Role role =
        !platform.isSolid() ? Role::ShapeB : (platform.topSpeed() > 0 ? Role::ShapeA : Role::Muted);
    frame.bodyTones.emplace_back(role);
    if (i != game.player())
      drawPlatform(platform, game.bodyNow(i), role, drawing);
  }
  drawSeparations(view, game, frame);
  drawHero(view, game, drawing);
  if (const auto& crush = game.crush(); crush && view.wasJustCrushed()) {
    const AsAnswer answer(drawing);
    Body ghost = game.bodyNow(game.player());
    ghost.position = crush->second;
    drawing.add(Area{ghost.outline(), {Role::Overlap, Stroke::Dashed, Fill::Tint}});
    drawing.add(Label{ghost.position, PlatformerText::tr("crushed here"), Role::Overlap, {1, 0.5}});
  }
  if (view.scene.get(PlatformerKey::state)) {
    const AsAnswer answer(drawing);
    drawing.setBadge({stateText(view, game.hero()), game.hero().footing ? Role::Gap : Role::ShapeA});
  }

  const Bounds& hero = view.game.platforms()[game.player()].bounds();
  if (view.scene.get(PlatformerKey::closeUp)) {
    drawing.followsSubject = true;
    drawing.frame(widened(hero, 1.2 * hero.size().y));
    return;
  }
  Bounds focus = view.level;
  focus.y.min -= 0.04 * focus.size().x;                                             // room for the scale
  focus.y.max += view.scene.get(PlatformerKey::state) ? 0.06 * focus.size().x : 0;  // room for the badge
  const bool isNear = meet(hero, widened(view.level, 0.25 * length(view.level.size())));
  drawing.frame(game.platforms().size() == 1
                    ? widened(hero, 3 * hero.size().y)
                    : (isNear && hero.y.max > focus.y.max ? united(focus, hero) : focus));
}

void drawSeparations(const PlatformerView& view, const Game& game, Frame& frame) {
  const AsAnswer answer(frame.drawing);
  const double size = heroHeight(game);
  Body player = game.bodyNow(game.player());
  const Vec2 centre = centroidOf(player.outline());
  std::map<std::size_t, const Separation*> deepest;  // sub-steps repeat a push many times
  for (const Separation& separation : game.separations()) {
    const Separation*& kept = deepest[separation.platform];
    kept = kept && kept->push.depth >= separation.push.depth ? kept : &separation;
  }
  for (const auto& [platform, separation] : deepest) {
    player.position = separation->from;
    const Vec2 at = separation->at + separation->move / 2;
    frame.contacts.push_back({at, platform, game.player(),
                              std::make_shared<const std::pair<Body, Body>>(separation->tested, player)});
    if (view.scene.get(PlatformerKey::normals))
      drawContact(frame.drawing, at, separation->push.normal, 1.7 * size);
    if (!view.scene.get(PlatformerKey::pushOuts))
      continue;
    // A push of a few millimetres would not show, so its arrow gives only its direction.
    const Vec2 way = normalized(separation->move);
    const Vec2 from = centre + (way.y * way.y > 0.5 ? Vec2{0.55 * size, -0.2 * size} : Vec2{0, 0.7 * size});
    frame.drawing.add(Area{player.outline(), {Role::Overlap, Stroke::Dotted}});
    frame.drawing.add(Arrow{from, from + 0.6 * size * way, {Role::Overlap, Stroke::Bold}});
    frame.drawing.add(Label{from + 0.6 * size * way, fixed(1000 * length(separation->move), 1, "mm"),
                            Role::Overlap, way + Vec2{0.7, 0.3}, Label::Kind::Plain});
  }
}

void drawTrail(const PlatformerView& view, const History& history, Drawing& drawing) {
  const std::vector<Vec2> path = history.path(FeetX, FeetY, view.tick);
  Crowd dots{{}, Role::ShapeB, Role::ShapeB};
  for (std::size_t i = (path.size() - std::min(path.size(), trailTicks)) / 2 * 2; i < path.size(); i += 2)
    dots.specks.push_back({path[i], 0.045 * heroHeight(view.game)});
  const AsAnswer answer(drawing);
  drawing.add(std::move(dots));
}

}  // namespace rebond
