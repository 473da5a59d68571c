#pragma once

#include "lessons/scene/lab_spec.h"
#include "views/figure/tag.h"

namespace rebond {

/// Measurements beside the true motion of one scene.
struct MeasuredMotion {
  struct Place {
    double time;
    Vec2 at;  ///< 0 along a coordinate that was not measured.
  };

  MeasuredMotion(const Scene& scene, Measurements measurements);
  SeriesName name() const { return {"data", source.name, Look::Sky, true}; }

  Measurements source;
  Channels channels;   ///< Calibrated, and only those that the system has.
  Channels residuals;  ///< Measured less modelled, for those that a fit would use.
  double rms = notANumber;
  QString unit;  ///< Of the residuals.
  std::vector<Place> places;
  Bounds reach;
  bool hasBothCoordinates = false;
};

Measuring motionMeasuring();

}  // namespace rebond
