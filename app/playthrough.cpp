#include "app/playthrough.h"

#include "model/scene/inputs.h"
#include "views/labs/registry.h"
#include "views/run/parameter_values.h"

namespace rebond {

Frame frameOf(Timeline& timeline, const Scene& scene, Moment moment, double progress, const QString& view) {
  Frame frame = timeline.frameAt(moment, progress, view);
  addParameterValues(specOf(scene), sceneAt(scene, moment.tick), frame);
  return frame;
}

Timeline playThrough(const Scene& scene, Moment reaching) {
  Timeline timeline(startLab(scene), scene.inputs);
  timeline.aimAt(std::max(timeline.length(), reaching.tick));
  timeline.record();
  return timeline;
}

Moment openingMoment(const SavedScene& saved, const Timeline& timeline) {
  return saved.moment.value_or(timeline.run() ? Moment{} : Moment{0, Moment::last});
}

Moment walkEndOf(const SavedScene& saved, const Timeline& timeline) {
  const Run run = timeline.run().value_or(Run{});
  const Moment until = saved.until.value_or(finalMoment);
  return run.isOpenEnded && until.tick >= Moment::last ? Moment{run.ticks, 0} : until;
}

}  // namespace rebond
