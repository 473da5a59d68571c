#pragma once

#include "lessons/scene/scene_file.h"
#include "views/figure/frame.h"

namespace rebond {

/// Of each step of a reference solution, when it is held against measurements.
constexpr double fitTolerance = 1e-10;

/// Calibrated, and only those that a system has.
Channels usableChannels(const Measurements& measurements, const std::vector<Measurand>& measurands);
/// Those of the first one's dimension, since a sum of squares needs one unit.
Channels fittedChannels(Channels channels);

/// The parameters that a scene's measurements could be fitted by, or only the `likely` ones.
std::vector<ParameterSpec> fittableIn(const SavedScene& saved, const LabSpec& lab, bool likely);

/// The scene with the parameters that bring it closest to its measurements, which hold the fit. Throws
/// InputError if they cannot settle one.
SavedScene fitted(SavedScene saved, const LabSpec& lab, const QStringList& names);

/// What to beware of in a scene's fit. Nothing if it has none.
QStringList fitWarnings(const SavedScene& saved, const LabSpec& lab);

/// The model's own positions over some time, with seeded noise, under a name that says so.
Measurements simulatedMeasurements(const Scene& scene, const LabSpec& lab, double seconds);

/// Such as "9.78 ± 0.03 m/s²".
QString estimateText(const Estimate& estimate, const QString& unit);
/// The fit, for as long as it is that of the scene whose frame this is.
std::optional<Fit> fitOnShow(const SavedScene& saved, const LabSpec& lab, const Frame& frame);
/// Adds the RMS and that fit to the frame's tables and charts.
void addFit(const SavedScene& saved, const LabSpec& lab, Frame& frame);

}  // namespace rebond
