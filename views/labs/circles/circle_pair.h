#pragma once

#include <QCoreApplication>

#include "model/collision/circles.h"
#include "views/labs/shared/readings.h"
#include "views/run/lab.h"
#include "views/run/recorder.h"

namespace rebond {

struct CircleText {
  Q_DECLARE_TR_FUNCTIONS(CircleText)
};

/// A circle and any other shape, which stands in the test as a disc on the nearest point of its core.
struct CirclePair : ShapePair {
  explicit CirclePair(const Scene& shown);

  const Member& circle() const { return circleIndex == 0 ? a : b; }
  const Member& other() const { return circleIndex == 0 ? b : a; }

  // In the unit of the readings.
  Vec2 legs() const { return readings.ofPoint(discs[1].centre) - readings.ofPoint(discs[0].centre); }
  double reach() const { return readings.ofLength(discs[0].radius + discs[1].radius); }
  static QString squareText(double square);

  Readings readings;
  std::size_t circleIndex;
  std::array<Disc, 2> discs;
  bool isCentreInside = false;  ///< The other's core, where no nearest point gives a direction.
  Contact contact;              ///< For shapes that are apart, the depth is minus their distance.
  Recorder<Clamped, ProjectedOnLine, NearestFound, SideSearched, LegsMeasured, DistanceSquared, RadiiAdded,
           SquaresCompared, RootTaken, DiscsJudged>
      lines;
};

void presentCircleStep(const CirclePair& pair, const Cue& cue, Frame& frame);

}  // namespace rebond
