#include "app/playthrough.h"

#include "views/frame/parameter_values.h"
#include "views/labs/registry.h"

namespace rebond {

Frame frameOf(Timeline& timeline, const Scene& scene, Moment moment, double progress, const QString& view) {
  Frame frame = timeline.frameAt(moment, progress, view);
  addParameterValues(specOf(scene), scene, frame);
  return frame;
}

Timeline playThrough(const Scene& scene) {
  Timeline timeline(startLab(scene));
  timeline.record();
  return timeline;
}

Moment openingMoment(const SavedScene& saved, const Timeline& timeline) {
  return saved.moment.value_or(timeline.run() ? Moment{} : Moment{0, Moment::last});
}

}  // namespace rebond
