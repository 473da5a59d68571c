#pragma once

#include <QCoreApplication>

#include "model/collision/gjk.h"
#include "views/labs/shared/shape_pair.h"
#include "views/run/lab.h"
#include "views/run/recorder.h"

namespace rebond {

struct GjkText {
  Q_DECLARE_TR_FUNCTIONS(GjkText)
};

/// A pair with its Minkowski difference A - B, which is drawn where it is: about the world's origin.
struct Difference : ShapePair {
  explicit Difference(const Scene& shown);

  Outline whole;
  Recorder<SimplexBegun, SimplexShrunk, DirectionChosen, SupportFound, SimplexGrown, OriginReached,
           NoNearerPoint, EdgeChosen, PolytopeGrown, BoundaryReached>
      lines;
  Proximity proximity;  ///< Of the hulls.
  double arrowLength;
};

void drawDifference(const Difference& pair, Drawing& drawing);
/// A point of each shape, and their difference.
void drawWitness(const Difference& pair, const Witness& witness, Drawing& drawing);
/// The two shapes' edges along a direction, and the difference's.
void drawSupport(const Difference& pair, Vec2 way, const Witness& found, Drawing& drawing);
/// Gives the caption.
QString drawProximity(const Difference& pair, Drawing& drawing);
void presentGjkStep(const Difference& pair, const Cue& cue, Frame& frame);

}  // namespace rebond
