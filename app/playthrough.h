#pragma once

#include "lessons/scene/scene_file.h"
#include "views/run/timeline.h"

namespace rebond {

/// A frame with every named value: the lab's own, and its parameters.
Frame frameOf(Timeline& timeline, const Scene& scene, Moment moment, double progress = 1,
              const QString& view = {});

/// The timeline of a scene, run to its end, or further if the run is open-ended and the moment lies there.
Timeline playThrough(const Scene& scene, Moment reaching = {});

/// Where the window opens a scene: at its saved moment, or else at the start of a run or on the verdict of
/// an algorithm.
Moment openingMoment(const SavedScene& saved, const Timeline& timeline);

/// Where a clicker's walk ends.
Moment walkEndOf(const SavedScene& saved, const Timeline& timeline);

}  // namespace rebond
