#include "lessons/text/numbers.h"
#include "model/core/rounding.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

/// The box that holds the motion, in whole squares of its floor, and a view of it without perspective.
class Room {
 public:
  explicit Room(const MotionView& view)
      : azimuth_(direction(view.setup.scene.get(IntegratorsKey::azimuth))),
        elevation_(direction(view.setup.scene.get(IntegratorsKey::elevation))) {
    std::array<Interval, 3> ranges;
    for (const State& state : view.setup.truth) {
      const Vec3 position = inSpace(view.setup.system, state).position;
      for (std::size_t axis = 0; axis < 3 && length(position) < 1e100; ++axis)
        ranges.at(axis).include(position[static_cast<Component>(axis)]);
    }
    const double largest = std::max({ranges[0].size(), ranges[1].size(), ranges[2].size()});
    step = largest > 1e-9 * length(Vec3{ranges[0].min, ranges[1].min, ranges[2].min}) ? roundStep(largest / 8)
                                                                                      : 1;
    const auto below = [&](Interval range) { return std::floor(range.min / step) * step; };
    const auto above = [&](Interval range) {
      return std::max(std::ceil(range.max / step) * step, below(range) + 2 * step);
    };
    low = {below(ranges[0]), below(ranges[1]), below(ranges[2])};
    high = {above(ranges[0]), above(ranges[1]), above(ranges[2])};
  }

  /// Within the unit disc, for any point of the box. Seen from the front, x runs right, y up and z towards
  /// us.
  Vec2 operator()(Vec3 point) const {
    const Vec3 p = (point - 0.5 * (low + high)) / (length(high - low) / 2);
    const double nearness = p.x * azimuth_.y + p.z * azimuth_.x;
    return {p.x * azimuth_.x - p.z * azimuth_.y, p.y * elevation_.x - nearness * elevation_.y};
  }
  Vec2 onFloor(Vec3 point) const { return (*this)({point.x, low.y, point.z}); }

  Vec3 low;
  Vec3 high;
  double step = 1;

 private:
  Vec2 azimuth_;
  Vec2 elevation_;
};

void drawRoom(const Room& room, Drawing& drawing) {
  const Vec3 size = room.high - room.low;
  const Style faint{Role::Muted, Stroke::Hair, Fill::None, 0.35};
  for (int i = 0; i <= std::lround(size.x / room.step); ++i)
    drawing.add(
        Path{{room(room.low + Vec3{i * room.step, 0, 0}), room(room.low + Vec3{i * room.step, 0, size.z})},
             faint});
  for (int i = 0; i <= std::lround(size.z / room.step); ++i)
    drawing.add(
        Path{{room(room.low + Vec3{0, 0, i * room.step}), room(room.low + Vec3{size.x, 0, i * room.step})},
             faint});
  for (const auto& [name, edge] : {std::pair("x", Vec3{size.x, 0, 0}), std::pair("y", Vec3{0, size.y, 0}),
                                   std::pair("z", Vec3{0, 0, size.z})}) {
    const Vec2 tip = room(room.low + edge);
    const double end = dot(room.low + edge, edge) / length(edge);
    drawing.add(Arrow{room(room.low), tip, {Role::Muted, Stroke::Hair}});
    const Label label{tip, QString(name) + " = " + withUnit(significant(end), "m"), Role::Muted,
                      tip - room(room.low), Label::Kind::Plain};
    drawing.makeRoomFor(label);
    drawing.add(label);
  }
  for (int corner = 0; corner < 8; ++corner)
    drawing.keepInView(
        room(room.low + Vec3{(corner & 1) * size.x, (corner >> 1 & 1) * size.y, (corner >> 2) * size.z}));
  drawing.setBadge({MotionText::tr("squares of %1").arg(withUnit(significant(room.step), "m")), Role::Muted});
}

std::vector<Vec3> pathOf(const MotionView& view, std::size_t track) {
  const IntegratorsSetup& setup = view.setup;
  std::vector<Vec3> path;
  if (track == 0) {
    for (const State& state : view.visibleTruth())
      path.push_back(inSpace(setup.system, state).position);
    return path;
  }
  const auto column = [&](Component along) {
    return setup.column(track, Quantity::Position, setup.dimensions() == 3 ? along : Component::X);
  };
  const std::vector<Vec2> front = view.visiblePath(column(Component::X), column(Component::Y));
  const std::vector<Vec2> above = view.visiblePath(column(Component::X), column(Component::Z));
  for (std::size_t i = 0; i < front.size(); ++i)
    path.push_back(inSpace(setup.system, {setup.dimensions() == 3 ? Vec3{front[i].x, front[i].y, above[i].y}
                                                                  : Vec3{front[i].x, 0, 0},
                                          {}})
                       .position);
  return path;
}

}  // namespace

void drawSpace(const MotionView& view, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  const Room room(view);
  Drawing& drawing = frame.drawing;
  drawRoom(room, drawing);
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const SeriesName name = setup.nameOf(track);
    const InSeries own(drawing, name);
    Path line{{}, {name.tone, Stroke::Curve}};
    Path shadow{{}, {Role::Muted, Stroke::Dotted}};
    for (const Vec3 point : pathOf(view, track)) {
      line.points.push_back(room(point));
      shadow.points.push_back(room.onFloor(point));
      if (!(length(line.points.back()) < 10))
        break;  // it has diverged
    }
    const Vec3 now = inSpace(setup.system, view.stateOf(track)).position;
    if (track == 0) {
      drawing.add(std::move(shadow));
      drawing.add(Path{{room(now), room.onFloor(now)}, {Role::Muted, Stroke::Hair}});
    }
    drawing.add(std::move(line));
    drawing.add(Mark{room(now), name.tone, Mark::Kind::Ball});
    drawing.legend.push_back(name);
  }
  drawing.hasGrid = false;
  drawing.isProjection = true;
  frame.background = Handle{.kind = Handle::Kind::Slide,
                            .at = {},
                            .xParameter = IntegratorsKey::azimuth,
                            .yParameter = IntegratorsKey::elevation,
                            .metresPerUnit = -1.0 / 70};
}

}  // namespace rebond
