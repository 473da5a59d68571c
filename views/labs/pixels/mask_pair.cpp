#include "views/labs/pixels/mask_pair.h"

#include "views/labs/pixels/pixels_keys.h"
#include "views/labs/shared/sprite_choice.h"

namespace rebond {
namespace {

constexpr int longestMaskSide = 256;    // pixels
constexpr double farthestSprite = 1e7;  // pixels

int longerSide(const std::array<SharedPicture, 2>& pictures) {
  return std::max({pictures[0]->width, pictures[0]->height, pictures[1]->width, pictures[1]->height});
}

PlacedMask placedOn(const Body& body, const Picture& picture, int detail, double pixelSize) {
  const Mask mask(picture, detail);
  const Vec2 centre = centroidOf(body.outline()) / pixelSize;
  const auto nearest = [](double pixels) {
    return static_cast<int>(std::floor(std::clamp(pixels, -farthestSprite, farthestSprite) + 0.5 + 1e-9));
  };
  return {mask, nearest(centre.x - mask.width() / 2.0), nearest(-centre.y - mask.height() / 2.0)};
}

}  // namespace

MaskPair::MaskPair(Scene shown)
    : scene(std::move(shown)),
      pictures{chosenSprite(scene, 0), chosenSprite(scene, 1)},
      detail(
          std::min(static_cast<int>(scene.get(PixelsKey::detail)), longestMaskSide / longerSide(pictures))),
      pixelSize(std::min(0.1, 3.2 / longerSide(pictures)) / detail),
      masks{placedOn(scene.bodies[0], *pictures[0], detail, pixelSize),
            placedOn(scene.bodies[1], *pictures[1], detail, pixelSize)},
      common(commonRect(masks[0], masks[1])) {}

Outline MaskPair::areaOf(const PixelRect& rect) const {
  const Vec2 from = corner(rect.left, rect.bottom);
  const Vec2 to = corner(rect.right, rect.top);
  return rectangleOf({{from.x, to.x}, {from.y, to.y}});
}

}  // namespace rebond
