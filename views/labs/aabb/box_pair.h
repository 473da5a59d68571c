#pragma once

#include <QCoreApplication>

#include "model/collision/boxes.h"
#include "views/labs/aabb/aabb_keys.h"
#include "views/labs/shared/readings.h"
#include "views/labs/shared/shadow_figure.h"
#include "views/run/lab.h"

namespace rebond {

struct BoxText {
  Q_DECLARE_TR_FUNCTIONS(BoxText)
};

/// The bounding boxes of a pair. Axis 0 is x and axis 1 is y.
struct BoxPair : ShapePair {
  /// A box's near edge, and the other's far edge that it must come before.
  struct Inequality {
    int axis;
    const Member* low;
    const Member* high;
    double min;
    double max;
    bool holds;
  };

  explicit BoxPair(const Scene& shown);

  bool countsTouch() const { return scene.get(AabbKey::comparison) == "or-equal"; }
  Inequality inequality(int index) const;
  /// In the unit of the readings. Negative for a gap.
  double penetration(int axis) const;
  Rail rail(int axis) const;
  /// Where a reading along an axis falls on its rail.
  Vec2 onRail(int axis, double reading) const;

  Readings readings;
  std::array<Bounds, 2> boxes;  ///< In metres.
  std::array<Bounds, 2> read;   ///< As read. Edges that differ only by rounding are made equal.
  Contact contact;
};

void drawBoxes(const BoxPair& pair, Frame& frame);
void drawPenetration(const BoxPair& pair, int axis, Drawing& drawing);
void presentInequalities(const BoxPair& pair, const Cue& cue, Frame& frame);
void presentCentres(const BoxPair& pair, const Cue& cue, Frame& frame);

}  // namespace rebond
