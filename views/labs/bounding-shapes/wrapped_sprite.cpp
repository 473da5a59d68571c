#include "views/labs/bounding-shapes/wrapped_sprite.h"

#include "model/collision/sat.h"
#include "model/core/overloaded.h"
#include "model/shapes/mask.h"
#include "views/editing/body_edits.h"
#include "views/labs/bounding-shapes/bounding_keys.h"
#include "views/labs/shared/sprite_choice.h"

namespace rebond {

QString nameOf(Wrapping wrapping) {
  return std::array{WrapText::tr("Aligned box"), WrapText::tr("Oriented box"), WrapText::tr("Circle"),
                    WrapText::tr("Capsule"),     WrapText::tr("Convex hull"),  WrapText::tr("Hitbox by hand")}
      .at(static_cast<std::size_t>(wrapping));
}

Wrapping chosenWrapping(const Scene& scene) {
  return scene.choiceAmong<Wrapping>(BoundingKey::shape, wrappingIds);
}

WrappedSprite::WrappedSprite(const Scene& scene, std::size_t body)
    : name{shortBodyName(scene, body), body == 0 ? Role::ShapeA : Role::ShapeB},
      picture(chosenSprite(scene, body)),
      placement(centroidOf(scene.bodies[body].outline()), scene.bodies[body].angle),
      hitbox{scene.get(BoundingKey::hitboxWidth), scene.get(BoundingKey::hitboxHeight)} {
  const Vec2 room = boundsOf(outlineOf(scene.bodies[body].shape)).size();
  pixelSize = std::max(room.x, room.y) / std::max(picture->width, picture->height);
  const auto offset = [&](int column, int row) {
    return Vec2{column - picture->width / 2.0, picture->height / 2.0 - row};
  };
  const std::vector<PixelRun> runs = Mask(*picture).runs();
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto [row, from, to] = runs[i];
    Outline strip{{offset(to, row + 1), offset(to, row), offset(from, row), offset(from, row + 1)}};
    if (i + 1 == runs.size() || runs[i + 1].row != row)
      corners.insert(corners.end(), strip.vertices.begin(), strip.vertices.begin() + 2);
    if (i == 0 || runs[i - 1].row != row)
      corners.insert(corners.end(), strip.vertices.begin() + 2, strip.vertices.end());
    for (Vec2& corner : strip.vertices)
      corner = placement.toWorld(pixelSize * corner);
    solid.push_back(std::move(strip));
    solidArea += (to - from) * pixelSize * pixelSize;
  }
  for (const Vec2 corner : fitHull(corners).vertices)
    hull.push_back(placement.toWorld(pixelSize * corner));
}

Outline WrappedSprite::fitted(Wrapping wrapping, FitLines* lines) const {
  // All but the aligned box are found once, in the sprite's own frame, and then turn with it.
  const auto toWorld = [&](Outline outline) {
    for (Vec2& vertex : outline.vertices)
      vertex = placement.toWorld(pixelSize * vertex);
    outline.radius *= pixelSize;
    return outline;
  };
  FitLines found;
  const std::vector<Vec2> local = fitHull(corners).vertices;
  Outline shape;
  switch (wrapping) {
    case Wrapping::Hitbox: return rectangleOf(boundsAround(placement.toWorld({}), hitbox / 2));
    case Wrapping::Box: return fitBox(hull, lines ? *lines : found);
    case Wrapping::OrientedBox: shape = fitOrientedBox(local, found); break;
    case Wrapping::Circle: shape = fitCircle(local, found); break;
    case Wrapping::Capsule: shape = fitCapsule(local, found); break;
    case Wrapping::Hull: shape = fitHull(corners, found); break;
  }
  if (lines) {
    *lines = found.changed(
        Overloaded{[&](const FitGrown& line) -> FitLines::Event {
                     return FitGrown{toWorld(line.shape), toWorld({{line.point}}).vertices[0]};
                   },
                   [&](const FitTried& line) -> FitLines::Event {
                     return FitTried{toWorld(line.shape), toWorld(line.best)};
                   },
                   [&](const FitDone& line) -> FitLines::Event { return FitDone{toWorld(line.shape)}; }});
  }
  return toWorld(shape);
}

Convex convexOf(const Outline& outline) {
  if (outline.radius > 0)
    return hullOf(Capsule{outline.vertices.front(), outline.vertices.back(), outline.radius});
  return hullOf(Polygon{outline.vertices});
}

bool spritesOverlap(const WrappedSprite& a, Vec2 move, const WrappedSprite& b) {
  std::vector<Bounds> others(b.solid.size());
  std::ranges::transform(b.solid, others.begin(), boundsOf);
  return std::ranges::any_of(a.solid, [&](const Outline& strip) {
    const Outline there = moved(strip, move);
    const Bounds bounds = boundsOf(there);
    for (std::size_t i = 0; i < others.size(); ++i) {
      if (meet(bounds, others[i]) &&
          separatingAxisTest(convexOf(there), convexOf(b.solid[i])).verdict == Verdict::Overlap)
        return true;
    }
    return false;
  });
}

std::size_t operationsToTest(Wrapping wrapping, const WrappedSprite& a, const WrappedSprite& b) {
  if (wrapping == Wrapping::Box || wrapping == Wrapping::Hitbox)
    return 4;  // the inequalities
  if (wrapping == Wrapping::Circle)
    return 8;  // two differences, three squares, two sums and a comparison
  // On each axis: a dot product and two comparisons for each vertex, the radii, and two comparisons of the
  // shadows.
  const Convex first = convexOf(a.fitted(wrapping));
  const Convex second = convexOf(b.fitted(wrapping));
  const std::size_t axes = wrapping == Wrapping::Capsule ? readAllAxes(first, second).size()
                                                         : first.sides.size() + second.sides.size();
  return axes * (5 * (first.vertices.size() + second.vertices.size()) + (first.radius > 0 ? 4 : 0) + 2);
}

}  // namespace rebond
