#pragma once

#include <QCoreApplication>

#include "views/labs/sat/sat_keys.h"
#include "views/labs/shared/shadow_figure.h"
#include "views/labs/shared/shape_pair.h"
#include "views/run/lab.h"

namespace rebond {

struct SatText {
  Q_DECLARE_TR_FUNCTIONS(SatText)
};

/// A pair, and what the separating axis test says of it.
struct SatPair : ShapePair {
  explicit SatPair(Scene shown);
  bool showsPushOut() const {
    return verdict == Verdict::Overlap && scene.get(SatKey::pushOut) && !isConcave();
  }

  /// Such as "gap: 0.65 m".
  QString depthText(const AxisReading& reading) const;
  /// The stretch that both shapes cover along a direction, with a little room around it.
  Interval extent(Vec2 direction) const;
  /// How many axes the test of the hulls looks at before it stops.
  std::size_t axesTested() const;
  AxisReading freeAxis() const;
  /// True if the shapes can give more axes than there is room for rails. It does not change as they move.
  bool hasManyAxes() const;
  /// The sides of both hulls that are square to an axis.
  std::vector<std::pair<Vec2, Vec2>> sidesOf(const AxisReading& axis) const;

  std::vector<AxisReading> axes;  ///< Of the hulls.
  Contact hullContact;
};

QString axisName(std::size_t index);

// The lab's ways of looking at a pair, one file each.
void presentAxisTest(const SatPair& pair, const Cue& cue, Frame& frame);
void presentPieces(const SatPair& pair, const Cue& cue, Frame& frame);
void presentFreeAxis(const SatPair& pair, const Cue& cue, Frame& frame);
void presentDotProduct(const SatPair& pair, Frame& frame);
void drawBodies(const SatPair& pair, Frame& frame);
std::vector<NamedValue> satValues(const SatPair& pair);

/// Where to draw some axes: through the origin, or around the shapes, each clear of the others and of
/// where `push` would leave B.
std::vector<Rail> layRails(const SatPair& pair, std::span<const AxisReading> axes, const Push& push);

// Where the axes are many, these stand for those that have no rail.
/// A short named arrow on the side that gives an axis.
void drawNormal(const SatPair& pair, std::size_t axis, Tone tone, Label::Kind kind, Drawing& drawing);
/// The shadows on some axes, reduced and laid level, one under the other beside the shapes. Gives their
/// lines.
std::vector<Pointable> drawLadder(const SatPair& pair, std::size_t first, std::size_t count,
                                  Drawing& drawing);

/// The turn of the page that lays an axis level, so that one looks straight along the side it came from.
double sightingTurn(Vec2 axis);

/// Where the centre of the pair's circle lies among the regions of the other shape, if it has a circle.
struct CircleAndCore {
  const SatPair::Member* circle = nullptr;
  const SatPair::Member* other = nullptr;
};
std::optional<CircleAndCore> circleAndCore(const SatPair& pair);

}  // namespace rebond
