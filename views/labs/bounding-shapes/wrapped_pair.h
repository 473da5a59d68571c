#pragma once

#include "model/dynamics/walker.h"
#include "views/labs/bounding-shapes/bounding_keys.h"
#include "views/labs/bounding-shapes/wrapped_sprite.h"

namespace rebond {

constexpr double walkSpeed = 1.6;
constexpr Tick walkTicks = 240;

/// What a scene of the lab sets up. A hitbox is the first sprite's, and the second then has its hull.
struct WrappedPair {
  explicit WrappedPair(Scene shown)
      : scene(std::move(shown)),
        wrapping(chosenWrapping(scene)),
        a(scene, 0),
        b(scene, 1),
        shapeA(a.fitted(wrapping)),
        shapeB(convexOf(b.fitted(wrapping == Wrapping::Hitbox ? Wrapping::Hull : wrapping))) {}

  Convex shapeAfter(Vec2 move) const { return convexOf(moved(shapeA, move)); }
  Contact contactAfter(Vec2 move) const { return separatingAxisTest(shapeAfter(move), shapeB); }
  template <class Trace>
  void walk(Walker& walker, Trace&& trace) const {
    walker.step([&](Vec2 move) { return shapeAfter(move); }, shapeB, tickSeconds, trace);
  }
  bool walks() const { return scene.get(BoundingKey::show) == "walk"; }

  Scene scene;
  Wrapping wrapping;
  WrappedSprite a;
  WrappedSprite b;
  Outline shapeA;
  Convex shapeB;
};

// In pair_figures.cpp. The last two read the frame's named values.
void drawBoth(const WrappedPair& pair, const Walker& walker, Tick tick, Frame& frame);
void presentTest(const WrappedPair& pair, const Cue& cue, Frame& frame);
void presentWalk(const WrappedPair& pair, const Walker& walker, Tick tick, const Cue& cue, Frame& frame);

}  // namespace rebond
