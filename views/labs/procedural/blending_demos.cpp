#include "lessons/text/numbers.h"
#include "model/animation/blending.h"
#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"

namespace rebond {
namespace {

class KeyframesDemo final : public Demo {
 public:
  explicit KeyframesDemo(const Scene& scene) {
    const Choices easings{"linear", "in", "out", "in-out"};
    easing_ = scene.choiceAmong<Easing>(ProceduralKey::easing, easings);
    for (std::size_t i = 0; i < keys_.size(); ++i)
      keys_.at(i) = {scene.get(ProceduralKey::duration) * static_cast<double>(i) / 3,
                     scene.get(ProceduralKey::keyframes.at(i))};
  }

  std::vector<SeriesName> movers() const override {
    std::vector<SeriesName> names{{"rocket", DemoText::tr("Rocket"), Role::ShapeA}};
    if (easing_ != Easing::Linear)
      names.push_back({"linear", DemoText::tr("No easing"), Look::Orange});
    return names;
  }
  Pose poseAt(double t, std::size_t mover) const override {
    return {betweenKeys(keys_, mover == 0 ? easing_ : Easing::Linear, t), pi / 2};
  }

  Telling show(double t, Frame& frame) const override {
    Telling told;
    const Vec2 at = betweenKeys(keys_, easing_, t, told.lines);
    Drawing& drawing = frame.drawing;
    Path way{{}, {Role::Muted, Stroke::Dotted}};
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      const auto& [time, position] = keys_.at(i);
      way.points.push_back(position);
      drawRocket(drawing, {position, pi / 2}, 1, 0.2);
      drawing.add(Label{position - Vec2{0, 0.4},
                        "t = " + withUnit(significant(time, 3), "s"),
                        Role::Ink,
                        {0, -1},
                        Label::Kind::Plain});
      drawing.frame(boundsAround(position, {1, 1}));
      frame.handles.push_back({.kind = Handle::Kind::Slide,
                               .at = position,
                               .xParameter = ProceduralKey::keyframes.at(i).x,
                               .yParameter = ProceduralKey::keyframes.at(i).y});
    }
    drawing.add(std::move(way));
    drawDots(*this, keys_.back().time, 36, true, drawing);
    drawRocket(drawing, {at, pi / 2}, 1);
    frame.values.push_back(measured("time_share", told.number(1), ""));
    frame.values.push_back(measured("way_share", told.number(2), ""));
    const QString from = fixed(told.number(0) + 1, 0);
    const QString to = fixed(told.number(0) + 2, 0);
    told.resting =
        DemoText::tr("Between keys %1 and %2: %3 of the time has passed, and %4 of the way is done.")
            .arg(from, to, percentText(told.number(1)), percentText(told.number(2)));
    told.captions = {
        DemoText::tr("The time lies between keys %1 and %2.").arg(from, to),
        DemoText::tr("Of the time between them, %1 has passed.").arg(percentText(told.number(1))),
        DemoText::tr("The easing turns that into %1 of the way.").arg(percentText(told.number(2))),
        DemoText::tr("The position is blended from the two keys: %1.").arg(placeText(at))};
    return told;
  }

 private:
  std::array<Keyframe, 4> keys_;
  Easing easing_;
};

class TurnDemo final : public Demo {
 public:
  explicit TurnDemo(const Scene& scene)
      : from_(scene.get(ProceduralKey::from)),
        to_(scene.get(ProceduralKey::to)),
        duration_(scene.get(ProceduralKey::duration)),
        isShort_(scene.get(ProceduralKey::shortWay)) {}

  std::vector<SeriesName> movers() const override {
    return {{"rocket", DemoText::tr("Rocket"), Role::ShapeA}};
  }
  Pose poseAt(double t, std::size_t /*mover*/) const override {
    return {{}, turned(from_, to_, t / duration_, isShort_)};
  }

  Telling show(double t, Frame& frame) const override {
    Telling told;
    const double heading = turned(from_, to_, t / duration_, isShort_, told.lines);
    const double turn = turned(from_, to_, 1, isShort_) - from_;
    Drawing& drawing = frame.drawing;
    drawing.add(Area{{{Vec2{}}, 2}, {Role::Muted, Stroke::Hair}});
    for (const int degrees : {0, 90, 180, -90}) {
      const Vec2 way = direction(toRadians(degrees));
      drawing.add(Path{{1.9 * way, 2 * way}, {Role::Muted, Stroke::Hair}});
      drawing.add(Label{2 * way, (degrees == 180 ? "±" : "") + degreesText(toRadians(degrees)), Role::Muted,
                        way, Label::Kind::Optional});
    }
    for (const auto& [key, angle, role, name] :
         {std::tuple(ProceduralKey::from, from_, Role::ShapeA, DemoText::tr("from %1")),
          std::tuple(ProceduralKey::to, to_, Role::ShapeB, DemoText::tr("to %1"))}) {
      const Vec2 end = 2 * direction(angle);
      drawing.add(Path{{{}, end}, {role, Stroke::Dashed}});
      drawing.add(Label{1.06 * end, name.arg(degreesText(angle)), role, end});
      frame.handles.push_back({.kind = Handle::Kind::Dial, .at = end, .tone = role, .xParameter = key});
    }
    drawRocket(drawing, {{}, heading}, 2.4);
    drawing.frame(boundsAround({}, {3.2, 2.6}));
    const AsAnswer answer(drawing);
    drawArc(drawing, {}, 1.6, from_, heading - from_,
            {std::abs(turn) > pi + 1e-9 ? Role::Overlap : Role::Gap, Stroke::Bold});
    drawing.hasGrid = false;
    frame.values.push_back(measured("turn", toDegrees(turn), "°"));
    told.resting = DemoText::tr("The rocket has turned by %1 so far, and heads at %2.")
                       .arg(degreesText(heading - from_), degreesText(std::remainder(heading, 2 * pi)));
    told.captions = {
        DemoText::tr("The plain difference of the two angles is %1.").arg(degreesText(to_ - from_))};
    if (isShort_)
      told.captions.push_back(
          DemoText::tr("With whole turns taken out, it is %1: half a turn at most.").arg(degreesText(turn)));
    told.captions.push_back(DemoText::tr("After %1 of the turn, the angle is %2.")
                                .arg(percentText(t / duration_), degreesText(heading)));
    return told;
  }

 private:
  double from_;
  double to_;
  double duration_;
  bool isShort_;
};

}  // namespace

SharedDemo keyframesDemo(const Scene& scene) {
  return std::make_shared<KeyframesDemo>(scene);
}

SharedDemo turnDemo(const Scene& scene) {
  return std::make_shared<TurnDemo>(scene);
}

}  // namespace rebond
