#include "lessons/text/numbers.h"
#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"
#include "views/labs/shared/sprites.h"

namespace rebond {
namespace {

void drawMoverTrail(const Demo& demo, Interval seconds, Drawing& drawing) {
  const SeriesName name = demo.movers().front();
  const InSeries own(drawing, name);
  drawing.add(Path{trailOf(demo, seconds), {name.tone, Stroke::Curve}});
}

class SpinDemo final : public Demo {
 public:
  explicit SpinDemo(const Scene& scene)
      : point_(scene.get(ProceduralKey::point)), omega_(toRadians(scene.get(ProceduralKey::omega))) {}

  std::vector<SeriesName> movers() const override { return {{"p", "P", Role::ShapeA}}; }
  Pose poseAt(double t, std::size_t /*mover*/) const override {
    return {spun(point_, omega_, t), omega_ * t};
  }

  Telling show(double t, Frame& frame) const override {
    Telling told;
    const Vec2 p = spun(point_, omega_, t, told.lines);
    const double angle = omega_ * t;
    const double reach = std::max(length(point_), 1.9);
    Drawing& drawing = frame.drawing;
    drawRocket(drawing, {}, 3, 0.15);
    drawRocket(drawing, {{}, angle}, 3);
    drawAxes(drawing, {}, 1.2 * reach, Role::Ink);
    drawing.add(Area{{{Vec2{}}, length(point_)}, {Role::ShapeA, Stroke::Dotted}});
    drawing.add(Path{{{p.x, 0}, p, {0, p.y}}, {Role::Muted, Stroke::Dotted}});
    drawing.add(Path{{point_, {}, p}, {Role::ShapeA, Stroke::Hair}});
    drawArc(drawing, {}, length(point_), angleOf(point_), std::fmod(angle, 2 * pi), {Role::ShapeA});
    drawing.add(Mark{p, Role::ShapeA, Mark::Kind::Point});
    if (const double swept = std::fmod(angle, 2 * pi); std::abs(swept) > 0.3)
      drawing.add(Label{rotated(point_, swept / 2), "θ", Role::ShapeA, rotated(point_, swept / 2)});
    drawing.add(Label{p, "P " + placeText(p), Role::ShapeA, p});
    drawing.frame(boundsAround({}, 1.35 * reach * Vec2{1, 1}));
    frame.handles = {{.kind = Handle::Kind::Slide,
                      .at = point_,
                      .xParameter = ProceduralKey::pointX,
                      .yParameter = ProceduralKey::pointY}};
    told.resting = DemoText::tr("The angle is %1. P started at %2 and is now at %3.")
                       .arg(degreesText(angle), placeText(point_), placeText(p));
    told.captions = {DemoText::tr("The angle comes from the time alone: %1, or %2.")
                         .arg(degreesText(angle), fixed(angle, 2, "rad")),
                     DemoText::tr("The new x mixes the old x and y: %1.").arg(metresText(p.x)),
                     DemoText::tr("So does the new y: %1. The distance to the centre has not changed.")
                         .arg(metresText(p.y))};
    return told;
  }

 private:
  Vec2 point_;
  double omega_;
};

class FramesDemo final : public Demo {
 public:
  explicit FramesDemo(const Scene& scene)
      : origin_(scene.get(ProceduralKey::parent)),
        arm_(scene.get(ProceduralKey::arm)),
        parentOmega_(toRadians(scene.get(ProceduralKey::parentOmega))),
        childOmega_(toRadians(scene.get(ProceduralKey::childOmega))) {}

  std::vector<SeriesName> movers() const override { return {{"p", "P", Look::Green}}; }
  Pose poseAt(double t, std::size_t /*mover*/) const override {
    return {childToWorld(tip, childAt(t), parentAt(t)), (parentOmega_ + childOmega_) * t};
  }

  Telling show(double t, Frame& frame) const override {
    Telling told;
    const Pose parent = parentAt(t);
    const Vec2 p = childToWorld(tip, childAt(t), parent, told.lines);
    const Pose child{childToWorld({}, childAt(t), parent), poseAt(t, 0).angle};
    Drawing& drawing = frame.drawing;
    drawMoverTrail(*this, {std::max(0.0, t - 12), t}, drawing);
    drawAxes(drawing, {}, 0.9, Role::Ink);
    drawing.add(Area{{{parent.position, child.position}, 0.16}, {Role::ShapeA, Stroke::Line, Fill::Tint}});
    drawing.add(Area{{{child.position, p}, 0.1}, {Role::ShapeB, Stroke::Line, Fill::Tint}});
    drawAxes(drawing, parent, 0.7, Role::ShapeA, "₁");
    drawAxes(drawing, child, 0.6, Role::ShapeB, "₂");
    drawing.add(Mark{p, Look::Green, Mark::Kind::Point});
    drawing.add(Label{p, "P", Look::Green, p - child.position});
    drawing.add(Label{lerp(parent.position, child.position, 0.5), DemoText::tr("parent"), Role::ShapeA,
                      direction(parent.angle - pi / 2)});
    drawing.add(Label{lerp(child.position, p, 0.5), DemoText::tr("child"), Role::ShapeB,
                      direction(child.angle - pi / 2)});
    drawing.frame(
        united(boundsAround(origin_, (arm_ + 1.3 * tip.x) * Vec2{1, 1}), boundsAround({}, {0.3, 0.3})));
    frame.handles = {{.kind = Handle::Kind::Slide,
                      .at = origin_,
                      .xParameter = ProceduralKey::parentX,
                      .yParameter = ProceduralKey::parentY}};
    Table table{DemoText::tr("P in each frame"), {"", "x (m)", "y (m)"}};
    for (const auto& [name, at] : {std::pair(Phrase{DemoText::tr("child"), Role::ShapeB}, tip),
                                   std::pair(Phrase{DemoText::tr("parent"), Role::ShapeA}, told.point(1)),
                                   std::pair(Phrase{DemoText::tr("world")}, p)})
      table.rows.push_back({{name, {fixed(at.x, 2)}, {fixed(at.y, 2)}}});
    frame.addTable(std::move(table));
    told.resting =
        DemoText::tr("P stays at %1 for the child. It is at %2 for the parent, and at %3 in the world.")
            .arg(placeText(tip), placeText(told.point(1)), placeText(p));
    told.captions = {DemoText::tr("Turn P by the child’s angle, %1: %2.")
                         .arg(degreesText(childOmega_ * t), placeText(told.point(0))),
                     DemoText::tr("Add the child’s position: P is at %1 in the parent’s frame.")
                         .arg(placeText(told.point(1))),
                     DemoText::tr("Turn that by the parent’s angle, %1: %2.")
                         .arg(degreesText(parent.angle), placeText(told.point(2))),
                     DemoText::tr("Add the parent’s position: P is at %1 in the world.").arg(placeText(p))};
    return told;
  }

 private:
  static constexpr Vec2 tip{1, 0};

  Pose parentAt(double t) const { return {origin_, parentOmega_ * t}; }
  Pose childAt(double t) const { return {{arm_, 0}, childOmega_ * t}; }

  Vec2 origin_;
  double arm_;
  double parentOmega_;
  double childOmega_;
};

/// Each operation takes a third of the run.
class OrderDemo final : public Demo {
 public:
  explicit OrderDemo(const Scene& scene)
      : placement_{scene.get(ProceduralKey::scale), scene.get(ProceduralKey::rotation),
                   scene.get(ProceduralKey::offset)},
        duration_(scene.get(ProceduralKey::duration)) {
    for (std::size_t i = 0; i < order_.size(); ++i)  // an option's id is the initials of its operations
      order_.at(i) =
          static_cast<Operation>(std::string_view("srt").find(scene.get(ProceduralKey::order).at(i)));
  }

  std::vector<SeriesName> movers() const override {
    return {{"centre", DemoText::tr("Centre"), Role::ShapeA}};
  }
  Pose poseAt(double t, std::size_t /*mover*/) const override {
    const Placement partial = after(3 * t / duration_);
    const Vec2 centre = placed({}, order_, partial);
    return {centre, angleOf(placed({1, 0}, order_, partial) - centre)};
  }

  Telling show(double t, Frame& frame) const override {
    const double done = 3 * t / duration_;
    Drawing& drawing = frame.drawing;
    drawStages(done, frame);
    drawMoverTrail(*this, {0, t}, drawing);
    drawAxes(drawing, {}, 1.4, Role::Ink);
    drawing.add(rocket(after(done), 1));
    drawing.add(Area{outline(order_, after(done)), {Role::ShapeA, Stroke::Hair}});
    constexpr std::array usual{Operation::Scale, Operation::Rotate, Operation::Translate};
    const Outline wanted = outline(usual, placement_);
    drawing.add(Area{wanted, {Role::Gap, Stroke::Dashed}});
    drawing.add(
        Arrow{placement_.offset, placed({0.8 * half.x, 0}, usual, placement_), {Role::Gap, Stroke::Hair}});
    drawing.addInView({support(wanted, {0, -1}), DemoText::tr("target"), Role::Gap, {0, -1}});
    drawing.frame(boundsOf(wanted));
    frame.handles = {{.kind = Handle::Kind::Slide,
                      .at = placement_.offset,
                      .xParameter = ProceduralKey::offsetX,
                      .yParameter = ProceduralKey::offsetY}};
    double miss = 0;
    for (std::size_t i = 0; i < wanted.vertices.size(); ++i)
      miss = std::max(miss, length(wanted.vertices[i] - outline(order_, placement_).vertices[i]));
    frame.values.push_back(measured("miss", miss, "m"));

    Telling told;
    placed({half.x, 0}, order_, after(done), told.lines);
    const std::array names{DemoText::tr("scale"), DemoText::tr("rotation"), DemoText::tr("translation")};
    const auto nameAt = [&](std::size_t place) {
      return names.at(static_cast<std::size_t>(order_.at(place)));
    };
    for (std::size_t i = 0; i < order_.size(); ++i)
      told.captions.push_back(DemoText::tr("After the %1, as far as it has gone, the nose is at %2.")
                                  .arg(nameAt(i), placeText(told.point(i))));
    told.restingLine = std::min<std::size_t>(static_cast<std::size_t>(done), 2);
    told.resting = DemoText::tr("Operation %1 of 3: %2. Each acts on the result of those before.")
                       .arg(QString::number(told.restingLine + 1), nameAt(told.restingLine));
    if (done > 3 - 1e-9)
      told.resting =
          (miss < 1e-9 ? DemoText::tr("In this order (%1, %2, %3), the rocket lands on its target.")
                       : DemoText::tr("In this order (%1, %2, %3), the rocket misses its target."))
              .arg(nameAt(0), nameAt(1), nameAt(2));
    return told;
  }

 private:
  static constexpr Vec2 half{0.72, 0.39};

  void drawStages(double done, Frame& frame) const {
    Drawing& drawing = frame.drawing;
    const AsAnswer answer(drawing);
    for (int stage = 0; stage <= 3; ++stage) {
      drawing.frame(boundsOf(outline(order_, after(stage))));
      if (stage < done - 1e-9)
        drawing.add(rocket(after(stage), 0.2));
    }
    for (const Vec2 point : trailOf(*this, {0, duration_}))
      drawing.frame(boundsAround(point, {0.8, 0.8}));
    // A student needs room for what any order would give.
    const double largest = std::max({1.0, std::abs(placement_.scale.x), std::abs(placement_.scale.y)});
    frame.standIn.frame(boundsAround({}, largest * (length(placement_.offset) + length(half)) * Vec2{1, 1}));
  }

  /// With this many operations done, the last of them perhaps in part.
  Placement after(double done) const {
    const auto share = [&](Operation operation) {
      return std::clamp(done - static_cast<double>(std::ranges::find(order_, operation) - order_.begin()),
                        0.0, 1.0);
    };
    return {lerp({1, 1}, placement_.scale, share(Operation::Scale)),
            share(Operation::Rotate) * placement_.angle, share(Operation::Translate) * placement_.offset};
  }

  static Outline outline(const std::array<Operation, 3>& order, const Placement& placement) {
    Outline box = rectangleOf(boundsAround({}, half));
    for (Vec2& vertex : box.vertices)
      vertex = placed(vertex, order, placement);
    return box;
  }

  Sprite rocket(const Placement& placement, double opacity) const {
    const Sprite plain = spriteAt(rocketPicture(), {}, 2 * half.x / rocketPicture()->width);
    const Vec2 corner = placed(plain.topLeft, order_, placement);
    return {plain.picture, corner, placed(plain.topLeft + plain.across, order_, placement) - corner,
            placed(plain.topLeft + plain.down, order_, placement) - corner, opacity};
  }

  std::array<Operation, 3> order_{};
  Placement placement_;
  double duration_;
};

}  // namespace

SharedDemo spinDemo(const Scene& scene) {
  return std::make_shared<SpinDemo>(scene);
}

SharedDemo framesDemo(const Scene& scene) {
  return std::make_shared<FramesDemo>(scene);
}

SharedDemo orderDemo(const Scene& scene) {
  return std::make_shared<OrderDemo>(scene);
}

}  // namespace rebond
