#pragma once

#include "lessons/scene/scene_file.h"
#include "views/figure/withholding.h"
#include "views/run/kept_runs.h"
#include "views/run/timeline.h"

namespace rebond {

/// All that is shown of a moment, in the window or in a file: the lab's frame with its parameters as named
/// values, the scene's kept runs, measurements, overlays and ranges, less what is withheld.
Frame compose(Timeline& timeline, const SavedScene& saved, const LabSpec& lab, Moment moment, Cue cue = {},
              const Withholding& withholding = {});

/// During a vote, a scene at its start or on an algorithm's verdict shows its givens alone. Any other moment
/// was chosen for its picture, which stays.
bool showsOnlyGivens(const Timeline& timeline, const Frame& frame, Moment moment);
/// What a class sees while it votes.
Frame composeForVote(Timeline& timeline, const SavedScene& saved, const LabSpec& lab, Moment moment,
                     const Cue& cue = {});

/// The timelines of the kept runs among these, in their order, each computed to its end, or to a time if it
/// is open-ended and that lies further. Null for a repeat.
std::vector<Timeline*> keptTimelines(Timeline& timeline, const std::vector<ShownRun>& runs,
                                     double seconds = 0);

/// Where the window opens a scene: at its saved moment, or else at the start of a run or on the verdict of
/// an algorithm.
Moment openingMoment(const SavedScene& saved, const Timeline& timeline);

/// Where a clicker's walk ends.
Moment walkEndOf(const SavedScene& saved, const std::optional<Run>& run);

}  // namespace rebond
