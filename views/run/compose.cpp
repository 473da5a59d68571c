#include "views/run/compose.h"

#include "model/scene/inputs.h"
#include "views/figure/overlays.h"
#include "views/run/parameter_values.h"

namespace rebond {

Frame compose(Timeline& timeline, const SavedScene& saved, const LabSpec& lab, Moment moment, Cue cue,
              const Withholding& withholding) {
  const auto frameAt = [&](Moment at) {
    Frame frame = timeline.frameAt(at, cue);
    addParameterValues(lab, parametersAt(saved.scene, std::min(at.tick, timeline.recorded())), frame);
    layOverlays(saved.overlays, cue.view, frame);
    fixRanges(saved.ranges, frame);
    return frame;
  };
  Frame now = frameAt(moment);
  if (!withholding.answers)
    return withholding.curves ? withoutCurves(std::move(now), withholding) : std::move(now);
  cue.wantsStandIn = true;
  return withoutAnswers(frameAt({}), std::move(now), withholding);
}

Moment openingMoment(const SavedScene& saved, const Timeline& timeline) {
  return saved.moment.value_or(timeline.run() ? Moment{} : Moment{0, Moment::last});
}

Moment walkEndOf(const SavedScene& saved, const std::optional<Run>& run) {
  const Moment until = saved.until.value_or(finalMoment);
  return run && run->isOpenEnded && until.tick >= Moment::last ? Moment{run->ticks, 0} : until;
}

}  // namespace rebond
