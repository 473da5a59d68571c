#include "views/labs/platformer/platformer.h"
#include "views/labs/platformer/platformer_keys.h"

namespace rebond {
namespace {

Body heroAt(Vec2 feet, Vec2 velocity = {}) {
  Body body = plainBody("player", Box{{0.6, 0.9}}, feet + Vec2{0, 0.45});
  body.velocity = velocity;
  return body;
}

Body slab(Interval x, Interval y, Vec2 velocity = {}) {
  Body body = plainBody("", Box{{x.size(), y.size()}}, {x.centre(), y.centre()});
  body.velocity = velocity;
  return body;
}

Body turning(Shape shape, Vec2 pivot, double degreesPerSecond, double degrees = 0) {
  Body body = plainBody("", std::move(shape), pivot, degrees);
  body.spin = toRadians(degreesPerSecond);
  return body;
}

Body coinAt(Vec2 place) {
  Body body = plainBody("", Circle{0.22}, place);
  body.layer = coinLayer;
  return body;
}

auto withTiles(std::vector<Body> bodies, int count) -> std::vector<Body> {
  for (int i = 0; i < count; ++i)
    bodies.push_back(slab({1.0 * i, i + 1.0}, {-1, 0}));
  return bodies;
}

Input press(Tick tick, Keys keys) {
  return {.tick = tick, .hand = Hand{keys}};
}

}  // namespace

auto openingLevel() -> std::vector<Body> {
  return withTiles(
      {heroAt({1.5, 0}), slab({-0.5, 0}, {-1, 10}), slab({20, 20.5}, {-1, 10}),
       plainBody("", Polygon{{{0, -1}, {6.5, -1}, {6.5, 0}, {4.5, 1.5}, {3, 1.5}, {0, 0}}}, {6, 0}),
       slab({12.6, 14.6}, {-0.4, 0}, {1.2, 0}), slab({17.6, 20}, {-1, 0}),
       slab({18.2, 19.9}, {1.2, 1.6}, {0, 1.25}), slab({3.5, 5}, {3.4, 4.4}, {0, -1.25}),
       turning(Box{{3.6, 0.4}}, {15, 5}, -15, 20), turning(Circle{1.1}, {10.8, 4.8}, 25),
       turning(Box{{1.7, 1.7}}, {7.2, 5.4}, -20), slab({0, 3.2}, {6.2, 6.6}), coinAt({2.8, 1.9}),
       coinAt({9.75, 2.2}), coinAt({15, 1.6}), coinAt({19, 5.8}), coinAt({15, 7.2}), coinAt({10.8, 6.9}),
       coinAt({1, 7.3})},
      6);
}

Inputs openingPlay() {
  constexpr Keys right{.right = true};
  constexpr Keys leap{.right = true, .jump = true};
  return {press(10, right), press(12, leap), press(20, right),           press(60, leap),
          press(90, right), press(94, {}),   press(160, {.jump = true}), press(190, {})};
}

/// Each shows one fault, with its cure off.
auto platformerPresets() -> std::vector<Option> {
  constexpr Keys right{.right = true};
  return {
      {"left-behind",
       PlatformerText::tr("Left behind by a platform"),
       {PlatformerKey::carry.is(false), PlatformerKey::patrol.is(4.0), PlatformerKey::duration.is(4.0)},
       {heroAt({1.5, 1.4}), slab({0, 3}, {1, 1.4}, {1.2, 0}), slab({-1, 9}, {-1, 0})}},
      {"seam",
       PlatformerText::tr("Caught on a seam"),
       {PlatformerKey::seams.is(false), PlatformerKey::duration.is(3.0), CommonKey::charts.is({"speed"})},
       withTiles({heroAt({0.704, 0}, {2, 0})}, 8)},
      {"slope",
       PlatformerText::tr("Sliding down a slope"),
       {PlatformerKey::slopes.is(false), PlatformerKey::duration.is(1.0)},
       {heroAt({1.3, 2.5}), plainBody("", Polygon{{{0, 0}, {6, 0}, {0, 3}}}, {}), slab({0, 10}, {-1, 0}),
        slab({10, 10.5}, {-1, 2})}},
      {"tunnel",
       PlatformerText::tr("Through a thin wall"),
       {PlatformerKey::substeps.is(false), PlatformerKey::duration.is(0.5), PlatformerKey::trail.is(true)},
       {heroAt({0.5, 0}, {60, 0}), slab({6, 6.1}, {0, 3}), slab({0, 14}, {-1, 0}), slab({12, 14}, {0, 3})}},
      {"ledge",
       PlatformerText::tr("A jump just too late"),
       {PlatformerKey::coyote.is(false), PlatformerKey::duration.is(2.0), PlatformerKey::trail.is(true)},
       {heroAt({0.7, 0}), slab({0, 4}, {-2, 0}), slab({8, 12}, {-2, 0}), slab({4, 8}, {-2, -1.6}),
        coinAt({9.5, 0.5})},
       {},
       {press(10, right), press(52, {.right = true, .jump = true}), press(100, {})}},
      {"crush",
       PlatformerText::tr("Crushed"),
       {PlatformerKey::duration.is(3.0)},
       {heroAt({1, 0}), slab({0, 9}, {-1, 0}), slab({4, 7}, {3, 4}, {0, -1.25})},
       {},
       {press(10, right), press(55, {})}}};
}

}  // namespace rebond
