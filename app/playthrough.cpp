#include "app/playthrough.h"

#include "model/scene/inputs.h"
#include "views/frame/parameter_values.h"
#include "views/labs/registry.h"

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

}  // namespace rebond
