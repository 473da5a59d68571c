#pragma once

#include <QCoreApplication>

#include "model/collision/contact.h"
#include "model/shapes/fitting.h"
#include "views/labs/shared/sprites.h"
#include "views/run/lab.h"
#include "views/run/recorder.h"

namespace rebond {

struct WrapText {
  Q_DECLARE_TR_FUNCTIONS(WrapText)
};

enum class Wrapping : std::uint8_t { Box, OrientedBox, Circle, Capsule, Hull, Hitbox };
constexpr std::array<const char*, 6> wrappingIds{"box",     "oriented-box", "circle",
                                                 "capsule", "hull",         "hitbox"};
QString nameOf(Wrapping wrapping);
Wrapping chosenWrapping(const Scene& scene);

using FitLines = Recorder<FitGrown, FitTried, FitDone>;

/// A sprite that fills the longer side of its body, and the simple shapes around it.
struct WrappedSprite {
  WrappedSprite(const Scene& scene, std::size_t body);

  /// In the world. With `lines`, it also tells how the shape was found.
  Outline fitted(Wrapping wrapping, FitLines* lines = nullptr) const;
  /// The share of the shape's area that is not sprite.
  double wasted(Wrapping wrapping) const { return 1 - solidArea / areaOf(fitted(wrapping)); }

  Phrase name;
  SharedPicture picture;
  Transform placement;
  double pixelSize;
  Vec2 hitbox;                 ///< Its size. It is centred on the sprite, and does not turn.
  std::vector<Outline> solid;  ///< The runs of solid pixels, in the world.
  double solidArea = 0;
  std::vector<Vec2> corners;  ///< Of the pixels at the ends of each row, in pixels from the centre.
  std::vector<Vec2> hull;     ///< In the world.
};

Convex convexOf(const Outline& outline);
/// True if the solid pixels of a, once moved, overlap those of b.
bool spritesOverlap(const WrappedSprite& a, Vec2 move, const WrappedSprite& b);
/// Additions, multiplications and comparisons in a test that does not stop early.
std::size_t operationsToTest(Wrapping wrapping, const WrappedSprite& a, const WrappedSprite& b);

void drawSprite(const WrappedSprite& sprite, Vec2 move, Drawing& drawing);
void presentFitting(const WrappedSprite& sprite, Wrapping wrapping, const Cue& cue, Frame& frame);
std::vector<Chart> wrappingCharts(const Scene& scene, const WrappedSprite& a, const WrappedSprite& b,
                                  const QString& wanted);

}  // namespace rebond
