#pragma once

#include <QCoreApplication>

#include "views/frame/lab.h"
#include "views/frame/shadow_figure.h"

namespace rebond {

struct SatText {
  Q_DECLARE_TR_FUNCTIONS(SatText)
};

/// The first two bodies of a scene, and what the model says of them.
struct SatPair {
  struct Member {
    Phrase name;
    Outline outline;
    Convex hull;
    std::vector<Convex> pieces;
  };

  explicit SatPair(Scene shown);

  bool isConcave() const { return a.pieces.size() > 1 || b.pieces.size() > 1; }
  bool showsPushOut() const { return verdict == Verdict::Overlap && scene.isOn("push_out") && !isConcave(); }
  /// A length with as many decimals as suit the pair's size. Never "0.00" for what is not 0.
  QString number(double metres) const;
  QString metres(double value) const;
  /// Such as "gap: 0.65 m".
  QString depthText(const AxisReading& reading) const;
  /// The stretch that both shapes cover along a direction, with a little room around it.
  Interval extent(Vec2 direction) const;
  /// How many axes the test of the hulls looks at before it stops.
  std::size_t axesTested() const;
  AxisReading freeAxis() const;

  Scene scene;
  Member a;
  Member b;
  std::vector<AxisReading> axes;  ///< Of the hulls.
  Contact hullContact;
  Verdict verdict;  ///< The true one, also for concave shapes.
  Vec2 centre;
  double radius = 0;  ///< Of a disc about `centre` that holds both shapes.
  int decimals = 2;
};

QString axisName(std::size_t index);

// The lab's ways of looking at a pair, one file each.
void presentAxisTest(const SatPair& pair, const Cue& cue, Frame& frame);
void presentPieces(const SatPair& pair, const Cue& cue, Frame& frame);
void presentFreeAxis(const SatPair& pair, const Cue& cue, Frame& frame);
void presentDotProduct(const SatPair& pair, Frame& frame);
void drawBodies(const SatPair& pair, Frame& frame);
std::vector<NamedValue> satValues(const SatPair& pair);

/// Where to draw some axes: through the origin, or around the shapes, each clear of those before it.
std::vector<Rail> layRails(const SatPair& pair, std::span<const AxisReading> axes);

/// The turn of the page that lays an axis level, so that one looks straight along the side it came from.
double sightingTurn(Vec2 axis);

/// Where the centre of the pair's circle lies among the regions of the other shape, if it has a circle.
struct CircleAndCore {
  const SatPair::Member* circle = nullptr;
  const SatPair::Member* other = nullptr;
};
std::optional<CircleAndCore> circleAndCore(const SatPair& pair);

}  // namespace rebond
