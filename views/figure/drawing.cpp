#include "views/figure/drawing.h"

#include <algorithm>

namespace rebond {

void Drawing::addInView(const Label& label) {
  add(label);
  makeRoomFor(label);
  keepInView(label.at);
}

void Drawing::frame(const Bounds& bounds) {
  for (const double x : {bounds.x.min, bounds.x.max}) {
    for (const double y : {bounds.y.min, bounds.y.max})
      keepInView({x, y});
  }
}

AsAnswer::AsAnswer(Drawing& drawing) : TagScope(drawing) {
  drawing.tagInForce.isAnswer = true;
}

InSeries::InSeries(Drawing& drawing, const SeriesName& name) : TagScope(drawing) {
  drawing.tagInForce.series << name.id;
  if (std::ranges::count(drawing.series, name.id, &SeriesName::id) == 0)
    drawing.series.push_back(name);
}

}  // namespace rebond
