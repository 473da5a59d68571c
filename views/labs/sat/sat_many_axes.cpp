#include "views/labs/sat/sat_pair.h"
#include "views/labs/shared/verdict.h"

namespace rebond {

void drawNormal(const SatPair& pair, std::size_t axis, Tone tone, Label::Kind kind, Drawing& drawing) {
  const AxisReading& reading = pair.axes[axis];
  const Side& side = reading.side;
  const bool isRound = reading.source == SideSource::RoundEnd;
  const double swell = isRound ? 0 : (reading.source == SideSource::ShapeA ? pair.a : pair.b).hull.radius;
  const Vec2 foot = isRound ? side.from : lerp(side.from, side.to, 0.5) + swell * side.normal;
  const Vec2 tip = foot + 0.1 * pair.radius * side.normal;
  drawing.add(Arrow{foot, tip, {tone, kind == Label::Kind::Strong ? Stroke::Line : Stroke::Hair}});
  drawing.add(Label{tip, axisName(axis), tone, side.normal, kind});
}

std::vector<Pointable> drawLadder(const SatPair& pair, std::size_t first, std::size_t count,
                                  Drawing& drawing) {
  constexpr double reduction = 0.35;
  const double half = reduction * pair.radius;
  const double middle = pair.extent({1, 0}).max + 0.75 * pair.radius + half;
  const double spacing = std::min(0.25, 1.9 / static_cast<double>(count)) * pair.radius;
  std::vector<Pointable> lines;
  for (std::size_t i = first; i < first + count; ++i) {
    const AxisReading& axis = pair.axes[i];
    const double y = pair.centre.y - 0.15 * pair.radius +
                     spacing * (static_cast<double>(count - 1) / 2 - static_cast<double>(i - first));
    const auto along = [&](Interval span) {
      const auto place = [&](double at) {
        return Vec2{middle + reduction * (at - dot(pair.centre, axis.side.normal)), y};
      };
      return std::vector{place(span.min), place(span.max)};
    };
    const Pointable& line =
        lines.emplace_back(Pointable{{middle - half, y}, {middle + half, y}, static_cast<int>(i)});
    drawing.add(Arrow{line.from, line.to, {Role::Muted, Stroke::Hair}});
    drawing.add(Label{line.from, axisName(i), Role::Ink, {-1, 0}});
    drawing.keepInView(line.to);
    drawing.makeRoomFor({line.to, SatText::tr("gap"), Role::Gap, {1, 0}, Label::Kind::Plain});
    for (const Tone shape : {Role::ShapeA, Role::ShapeB}) {
      const InSeries own(drawing, shadowSeries(shape));
      drawing.add(Path{along(shape == Role::ShapeA ? axis.shadowA : axis.shadowB),
                       {shape, Stroke::Bold},
                       shape == Role::ShapeA ? 1.0 : -1.0});
    }
    if (axis.verdict == Verdict::Apart) {
      const FromShadows derived(drawing);
      drawing.add(Path{along(depthSpan(axis)), {roleOf(axis.verdict), Stroke::Bar}});
      drawing.add(Label{line.to, SatText::tr("gap"), Role::Gap, {1, 0}, Label::Kind::Optional});
    }
  }
  drawing.addInView({lines.back().from + Vec2{half, 0},
                     SatText::tr("projections, reduced"),
                     Role::Muted,
                     {0, -1},
                     Label::Kind::Plain});
  return lines;
}

}  // namespace rebond
