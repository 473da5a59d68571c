#include "lessons/text/numbers.h"
#include "model/animation/blending.h"
#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"
#include "views/labs/shared/sprites.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

/// The jump lasts the whole run, and always has the same shape in still air.
class JumpsDemo final : public Demo {
 public:
  explicit JumpsDemo(const Scene& scene) : duration_(scene.get(ProceduralKey::duration)) {
    TwoJumps jumps{Vec2{reach, 4 * height} / duration_, 8 * height / (duration_ * duration_),
                   scene.get(ProceduralKey::wind)};
    for (int tick = 0; tick <= std::lround(duration_ / tickSeconds); ++tick) {
      ticks_.push_back(jumps);
      jumps.step((tick + 1) * tickSeconds, tickSeconds);
    }
  }

  std::vector<SeriesName> movers() const override {
    return {{"formula", DemoText::tr("By a formula"), Look::Blue},
            {"forces", DemoText::tr("By forces"), Look::Green}};
  }

  /// Between ticks, it goes on by a part of a step.
  Pose poseAt(double t, std::size_t mover) const override {
    TwoJumps jumps = ticks_[tickAt(t)];
    jumps.step(t, t - static_cast<double>(tickAt(t)) * tickSeconds);
    return {mover == 0 ? jumps.drawn : jumps.x};
  }

  Telling show(double t, Frame& frame) const override {
    const TwoJumps& now = ticks_[tickAt(t)];
    Drawing& drawing = frame.drawing;
    std::vector<Vec2> exact(101);
    for (std::size_t i = 0; i < exact.size(); ++i)
      exact[i] = now.exactAt(duration_ * static_cast<double>(i) / 100);
    const Bounds lane = united(widened(boundsOf(Outline{exact}), 0.6), {{0, reach + 0.6}, {0, height + 1.4}});
    drawing.legend = {exactSeries(DemoText::tr("Exact path, with the wind"))};
    for (std::size_t mover = 0; mover < 2; ++mover) {
      const Vec2 origin{static_cast<double>(mover) * (lane.x.size() + 0.6), 0};
      const SeriesName name = movers()[mover];
      const auto inLane = [&](std::vector<Vec2> points) {
        return moved({std::move(points)}, origin).vertices;
      };
      drawing.add(
          Area{moved(rectangleOf({lane.x, {-0.15, 0}}), origin), {Role::Muted, Stroke::Hair, Fill::Tint}});
      const auto drawPath = [&](const SeriesName& of, std::vector<Vec2> points) {
        const InSeries own(drawing, of);
        drawing.add(Path{inLane(std::move(points)), {of.tone, Stroke::Curve}});
      };
      drawPath(drawing.legend.front(),
               {exact.begin(), exact.begin() + 1 + static_cast<int>(100 * std::min(1.0, t / duration_))});
      drawPath(name, trailOf(*this, {0, t}, mover));
      drawing.add(spriteAt(runnerPicture(0), {origin + poseAt(t, mover).position + Vec2{0, 0.4}, 0}, 0.05));
      drawing.addInView({origin + Vec2{lane.x.centre(), -0.1}, name.text, name.tone, {0, -1}});
      drawing.frame(boundsOf(moved(rectangleOf(lane), origin)));
      if (now.wind != 0) {
        const Vec2 middle = origin + Vec2{lane.x.centre(), height + 1.1};
        const Vec2 half{std::copysign(0.5, now.wind), 0};
        drawing.add(Arrow{middle - half, middle + half, {Role::Ink}});
        drawing.add(Label{middle - half, DemoText::tr("wind"), Role::Ink, -half, Label::Kind::Plain});
      }
    }

    const double apart = length(now.x - now.drawn);
    frame.values.push_back(measured("apart", apart < 1e-9 ? 0 : apart, "m"));

    Telling told;
    TwoJumps(now).step(t + tickSeconds, tickSeconds, told.lines);
    told.resting = apart < 1e-9
                       ? DemoText::tr("So far, the formula and the forces give the very same jump.")
                       : DemoText::tr("The formula knows nothing of the wind: the two jumps are %1 apart.")
                             .arg(metresText(apart));
    told.captions = {
        DemoText::tr("By the formula, the next position comes from the time alone: %1.")
            .arg(placeText(told.point(0))),
        DemoText::tr("By forces, weight and wind add up to an acceleration of %1.")
            .arg(withUnit(placeText(told.point(1)), "m/s²")),
        DemoText::tr("The next position comes from the last one: %1.").arg(placeText(told.point(2))),
        DemoText::tr("The velocity is kept for the next step: %1.")
            .arg(withUnit(placeText(told.point(3)), "m/s"))};
    return told;
  }

 private:
  static constexpr double reach = 3;
  static constexpr double height = 2.5;

  std::size_t tickAt(double t) const {
    return std::min(static_cast<std::size_t>(std::max(0.0, t / tickSeconds + 1e-6)), ticks_.size() - 1);
  }

  double duration_;
  std::vector<TwoJumps> ticks_;
};

}  // namespace

SharedDemo jumpsDemo(const Scene& scene) {
  return std::make_shared<JumpsDemo>(scene);
}

}  // namespace rebond
