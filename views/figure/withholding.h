#pragma once

#include "views/figure/frame.h"

namespace rebond {

/// What is kept from whoever looks at a frame.
struct Withholding {
  bool answers = false;
  /// The ids of the series to show. Without it, all of them or, if answers are withheld, those that are
  /// given.
  std::optional<QStringList> curves = {};

  bool keeps(const SeriesName& name) const {
    return curves ? curves->contains(name.id) : !answers || name.isGiven;
  }
};

/// The frame less the series that are left off. Its axes and its camera stay as they are.
Frame withoutCurves(Frame frame, const Withholding& withholding);

/// The givens of `start`, which is where the scene begins, with the axes and the kept series of `now`.
Frame withoutAnswers(Frame start, Frame now, const Withholding& withholding);

/// The picture as it stands, with nothing that states an outcome: verdict, caption or results in a table.
Frame withoutVerdict(Frame frame);

}  // namespace rebond
