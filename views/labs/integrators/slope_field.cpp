#include "views/labs/integrators/integrators_setup.h"

namespace rebond {

/// The solutions in the plane of t and y, over a short stroke of the slope at each point of a grid.
void drawSlopeField(const MotionView& view, Frame& frame) {
  constexpr int strokes = 14;  // each way
  const IntegratorsSetup& setup = view.setup;
  const ReadableRange readable = readableRange(view, Quantity::Position, Component::Y);
  const Bounds field{{0, std::max(setup.duration(), setup.h)},
                     widened(readable.range, 0.25 * readable.range.size())};
  const Vec2 cell = field.size() / strokes;
  Drawing& drawing = frame.drawing;
  for (int i = 0; i < strokes; ++i) {
    for (int j = 0; j < strokes; ++j) {
      const Vec2 at{field.x.at((i + 0.5) / strokes), field.y.at((j + 0.5) / strokes)};
      const Vec2 way =
          0.3 * direction(std::atan(std::get<FirstOrder>(setup.system).slope(at.x, at.y) * cell.x / cell.y));
      if (const Vec2 half{way.x * cell.x, way.y * cell.y}; isFinite(half))
        drawing.add(Path{{at - half, at + half}, {Role::Muted, Stroke::Hair}});
    }
  }
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const InSeries own(drawing, name);
    const double end = std::min(view.isProgressive() ? view.now.time() : infinity, readable.lostAt[track]);
    Path path{
        *(track == 0 ? setup.truePosition : view.history.curve(setup.column(track, Quantity::Position))),
        {name.tone, Stroke::Curve}};
    std::erase_if(path.points, [&](Vec2 point) { return point.x > end; });
    drawing.add(std::move(path));
    if (!view.hasDiverged(track))
      drawing.add(Mark{{view.now.time(), view.stateOf(track).position.y}, name.tone, Mark::Kind::Point});
    drawing.legend.push_back(name);
  }
  drawing.frame(field);
  drawing.toScale = false;
  drawing.xTitle = "t";
  drawing.yTitle = "y";
  frame.arrangement = Arrangement::SquareBeside;
  frame.handles.push_back(
      {.kind = Handle::Kind::Slide, .at = {0, setup.start.position.y}, .yParameter = IntegratorsKey::y0});
}

}  // namespace rebond
