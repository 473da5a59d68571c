#include "views/labs/bounding-shapes/bounding_lab.h"

#include "lessons/format/numbers.h"
#include "model/collision/two_stages.h"
#include "model/core/overloaded.h"
#include "model/dynamics/walker.h"
#include "views/frame/shadow_figure.h"
#include "views/frame/sprite_choice.h"
#include "views/labs/bounding-shapes/wrapped_sprite.h"

namespace rebond {
namespace {

constexpr double walkStep = 1.0 / 60;
constexpr double walkSpeed = 1.6;
constexpr Tick walkTicks = 240;

/// What a scene of the lab sets up. A hitbox is the first sprite's, and the second then has its hull.
struct WrappedPair {
  explicit WrappedPair(Scene shown)
      : scene(std::move(shown)),
        wrapping(chosenWrapping(scene)),
        a(scene, 0),
        b(scene, 1),
        shapeA(a.fitted(wrapping)),
        shapeB(convexOf(b.fitted(wrapping == Wrapping::Hitbox ? Wrapping::Hull : wrapping))) {}

  Convex shapeAfter(Vec2 move) const { return convexOf(moved(shapeA, move)); }
  bool walks() const { return scene.choice("show") == "walk"; }

  Scene scene;
  Wrapping wrapping;
  WrappedSprite a;
  WrappedSprite b;
  Outline shapeA;
  Convex shapeB;
};

class BoundingLab final : public CopyableLab<BoundingLab> {
 public:
  explicit BoundingLab(const Scene& scene)
      : pair_(std::make_shared<const WrappedPair>(scene)),
        walker_{{},
                {walkSpeed, 0},
                scene.choice("collisions") != "off",
                scene.choice("collisions") == "respond"} {}

  std::optional<Run> run() const override {
    return pair_->walks() ? std::optional(Run{walkStep, walkTicks, {"x (m)", "y (m)"}}) : std::nullopt;
  }
  void advance() override {
    walk(walker_, NoTrace{});
    ++tick_;
  }
  void measure(std::span<double> row) const override {
    const Vec2 at = pair_->a.placement.toWorld({}) + walker_.position;
    std::ranges::copy(std::array{at.x, at.y}, row.begin());
  }

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    frame.values = values();
    frame.bodyRoles = {Role::ShapeA, Role::ShapeB};
    frame.grips = Grips::TurnOnly;
    frame.firstSelected = 0;
    if (pair_->scene.choice("show") == "fit" && pair_->wrapping != Wrapping::Hitbox) {
      presentFitting(pair_->a, pair_->wrapping, cue, frame);
      frame.bodyRoles.pop_back();
    } else {
      drawBoth(frame);
      pair_->walks() ? presentWalk(cue, frame) : presentTest(cue, frame);
    }
    frame.charts = wrappingCharts(pair_->scene, pair_->a, pair_->b, cue.view);
    frame.arrangement = frame.charts.size() > 1 ? Arrangement::SquareBeside : Arrangement::LargeSceneAbove;
    return frame;
  }

  QJsonObject results() const override {
    return {{"contact", verdictId(contact().verdict)}, {"walked", walker_.position.x}};
  }

  Sheet sheet() const override {
    Sheet sheet{{WrapText::tr("Shape"), WrapText::tr("Area (m²)"),
                 WrapText::tr("Empty area of %1 (%)").arg(pair_->a.name.text), WrapText::tr("Operations")}};
    for (const Wrapping wrapping :
         {Wrapping::Box, Wrapping::OrientedBox, Wrapping::Circle, Wrapping::Capsule, Wrapping::Hull})
      sheet.rows.push_back({nameOf(wrapping),
                            {areaOf(pair_->a.fitted(wrapping)), 100 * pair_->a.wasted(wrapping),
                             static_cast<double>(operationsToTest(wrapping, pair_->a, pair_->b))}});
    return sheet;
  }

 private:
  template <class Trace>
  void walk(Walker& walker, Trace&& trace) const {
    walker.step([&](Vec2 move) { return pair_->shapeAfter(move); }, pair_->shapeB, walkStep, trace);
  }

  Contact contact() const { return separatingAxisTest(pair_->shapeAfter(walker_.position), pair_->shapeB); }

  void drawBoth(Frame& frame) const {
    const auto& [scene, wrapping, a, b, shapeA, shapeB] = *pair_;
    Drawing& drawing = frame.drawing;
    drawSprite(b, {}, drawing);
    WrappedSprite moving = a;
    if (pair_->walks() && a.picture == runnerPicture(0))
      moving.picture = runnerPicture(static_cast<int>(tick_ / 8 % runnerPictures));
    drawSprite(moving, walker_.position, drawing);
    for (const auto& [sprite, shape] :
         {std::pair(&a, moved(shapeA, walker_.position)), std::pair(&b, Outline(shapeB))}) {
      if (!pair_->walks() || walker_.detects)
        drawing.add(Area{shape, {sprite->name.role, Stroke::Line, Fill::Wash}});
      const Outline circle = sprite->fitted(Wrapping::Circle);
      drawing.frame(
          united(boundsOf(sprite == &a ? shapeA : shape), widened(boundsOf(circle), 0.2 * circle.radius)));
      if (!pair_->walks())
        drawing.addInView(
            {{centroidOf(shape).x, std::min(boundsOf(shape).y.min, boundsOf(Outline{sprite->hull}).y.min)},
             sprite->name.text,
             sprite->name.role,
             {0, -1},
             Label::Kind::Name});
    }
    if (wrapping == Wrapping::Hitbox && !pair_->walks())
      frame.handles = {{.kind = Handle::Kind::Slide,
                        .at = shapeA.vertices[1],
                        .xParameter = "hitbox_width",
                        .yParameter = "hitbox_height",
                        .metresPerUnit = 0.5}};
  }

  void presentTest(const Cue& cue, Frame& frame) const {
    Recorder<ShapesTested, PixelsJudged> lines;
    const bool hit = frame.value("sprites_meet")->number > 0;
    shapesThenPixels(pair_->shapeAfter({}), pair_->shapeB, [&] { return hit; }, lines);
    const bool shapesMeet = contact().verdict == Verdict::Overlap;
    const bool isHitbox = pair_->wrapping == Wrapping::Hitbox;
    if (lines.select(cue.step, frame).as<ShapesTested>()) {
      frame.caption = shapesMeet ? WrapText::tr("The simple shapes overlap. Do the sprites?")
                                 : WrapText::tr("The simple shapes do not overlap.");
      return;
    }
    if (shapesMeet && hit && isHitbox) {
      frame.drawing.badge = {WrapText::tr("Collision"), Role::Overlap};
      frame.caption = WrapText::tr("The hitbox is touched: the game counts a collision.");
    } else if (shapesMeet && hit) {
      frame.drawing.badge = {WrapText::tr("Collision"), Role::Overlap};
      frame.caption = WrapText::tr("The bounding shapes overlap, and so do the sprites.");
    } else if (shapesMeet) {
      frame.drawing.badge = {WrapText::tr("False positive"), Role::ShapeB};
      frame.caption = WrapText::tr("The simple shapes overlap, but the sprites do not: a false positive.");
    } else if (hit) {
      frame.drawing.badge = {WrapText::tr("Forgiven"), Role::ShapeA};
      frame.caption = WrapText::tr("The sprites overlap, but the hitbox is clear: the game lets it pass.");
    } else {
      frame.drawing.badge = {WrapText::tr("No collision"), Role::Gap};
      frame.caption = WrapText::tr("The simple shapes do not overlap, so no pixel is tested.");
    }
  }

  void presentWalk(const Cue& cue, Frame& frame) const {
    Recorder<WalkerMoved, WalkerTested, WalkerPushed> lines;
    Walker next = walker_;
    walk(next, lines);
    Drawing& drawing = frame.drawing;
    drawing.frame(boundsOf(moved(pair_->a.fitted(Wrapping::Circle), {walkTicks * walkStep * walkSpeed, 0})));
    frame.position = "t = " + withUnit(fixed(static_cast<double>(tick_) * walkStep, 2), "s");
    frame.grips = Grips::None;
    const Bounds feet = boundsOf(Outline{pair_->a.hull});
    drawing.add(Area{rectangleOf({widened(feet.x, 1e3), {feet.y.min - 0.1 * feet.y.size(), feet.y.min}}),
                     {Role::Muted, Stroke::Hair, Fill::Tint}});
    drawing.hasGrid = false;
    if (walker_.isHit)
      drawing.badge = {WrapText::tr("Collision"), Role::Overlap};
    const auto* line = lines.selectInside(pair_->scene.isOn("inside") && tick_ < walkTicks, cue.step, frame);
    if (line) {
      frame.caption =
          std::visit(Overloaded{[](const WalkerMoved&) {
                                  return WrapText::tr("The walker moves on by %1, whatever is in the way.")
                                      .arg(withUnit(significant(walkStep * walkSpeed, 3), "m"));
                                },
                                [](const WalkerTested& tested) {
                                  return tested.contact.verdict == Verdict::Overlap
                                             ? WrapText::tr("Detection: the bounding shapes now overlap.")
                                             : WrapText::tr("Detection: the bounding shapes do not overlap.");
                                },
                                [](const WalkerPushed& pushed) {
                                  return WrapText::tr("Response: the walker is pushed back by %1.")
                                      .arg(withUnit(significant(pushed.push.depth, 3), "m"));
                                }},
                     line->event);
    } else if (!walker_.detects) {
      frame.caption =
          frame.value("sprites_meet")->number > 0
              ? WrapText::tr(
                    "No collision is tested: the sprites are only pictures, drawn one over the other.")
              : WrapText::tr("At every step, the program moves the walker on and draws both sprites.");
    } else if (!walker_.isHit) {
      frame.caption = WrapText::tr("At every step, the two bounding shapes are tested. They do not overlap.");
    } else {
      frame.caption =
          walker_.responds
              ? WrapText::tr("At every step, the overlap is detected and the walker is pushed back out.")
              : WrapText::tr("The overlap is detected, but nothing responds to it.");
    }
  }

  auto values() const -> std::vector<NamedValue> {
    const auto& [scene, wrapping, a, b, shapeA, shapeB] = *pair_;
    const bool shapesMeet = contact().verdict == Verdict::Overlap;
    const bool spritesMeet = spritesOverlap(a, walker_.position, b);
    const auto percent = [](const QString& id, double share) {
      return NamedValue{id, 100 * share, withUnit(fixed(100 * share, 0), "%")};
    };
    std::vector<NamedValue> values{
        flagged("shapes_meet", shapesMeet),
        flagged("sprites_meet", spritesMeet),
        flagged("false_positive", shapesMeet && !spritesMeet),
        flagged("forgiven", spritesMeet && !shapesMeet),
        measured("walked", walker_.position.x, "m"),
        measured("angle_a", shortestDegrees(scene.bodies[0].angle), "°"),
        counted("hull_corners", a.hull.size()),
        percent("waste", wrapping == Wrapping::Hitbox ? notANumber : a.wasted(wrapping)),
        counted("cost", operationsToTest(wrapping, a, b))};
    for (std::size_t i = 0; i + 1 < wrappingIds.size(); ++i) {
      const QString id = QString(wrappingIds.at(i)).replace('-', '_');
      values.push_back(percent(id + "_waste", a.wasted(static_cast<Wrapping>(i))));
      values.push_back(counted(id + "_cost", operationsToTest(static_cast<Wrapping>(i), a, b)));
    }
    return values;
  }

  std::shared_ptr<const WrappedPair> pair_;
  Walker walker_;  ///< Its position is from where the first sprite starts.
  Tick tick_ = 0;
};

}  // namespace

LabSpec describeBoundingShapes() {
  ChoiceKind shapes;
  for (std::size_t i = 0; i < wrappingIds.size(); ++i)
    shapes.options.push_back({wrappingIds.at(i), nameOf(static_cast<Wrapping>(i))});
  const ChoiceKind shows{{{"test", WrapText::tr("The test")},
                          {"fit", WrapText::tr("How the shape is fitted")},
                          {"walk", WrapText::tr("A walk")}}};
  const ChoiceKind collisions{{{"off", WrapText::tr("None")},
                               {"detect", WrapText::tr("Detection alone")},
                               {"respond", WrapText::tr("Detection and response")}}};
  const std::vector<Option> charts{{"waste", WrapText::tr("Empty area")},
                                   {"cost", WrapText::tr("Operations")}};
  const NumberKind side{"m", {0.01, 1000}, {0.1, 3}};
  LabSpec spec;
  spec.id = "bounding-shapes";
  spec.title = WrapText::tr("Bounding shapes");
  spec.summary = WrapText::tr("Wrap a sprite in a simple shape, and count the cost.");
  spec.parameters = {
      {"shape", WrapText::tr("Shape"), shapes, std::string("box"), true},
      {"hitbox_width", WrapText::tr("Width"), side, 1.2, true, when("shape", {"hitbox"})},
      {"hitbox_height", WrapText::tr("Height"), side, 0.8, true, when("shape", {"hitbox"})},
      {"show", WrapText::tr("Show"), shows, std::string("test"), true},
      {"collisions", WrapText::tr("Collisions"), collisions, std::string("off"), true,
       when("show", {"walk"})},
      {"inside", WrapText::tr("Step line by line"), SwitchKind{}, false, true, when("show", {"walk"})},
      {"charts", WrapText::tr("Charts"), ChoiceKind{charts, true, true}, Choices{}, true}};
  addSpriteChoices(spec, "rocket", "rock");
  spec.views = {{"scene", WrapText::tr("Scene")}};
  spec.addViews(charts);
  spec.defaultBodies = {plainBody("A", Box{{3, 3}}, {0, 0}, 35), plainBody("B", Box{{2, 2}}, {1.9, -1.1})};
  spec.presets = {{"wall",
                   WrapText::tr("A walk through a wall"),
                   {{"show", std::string("walk")},
                    {"sprite_a", std::string("runner")},
                    {"sprite_b", std::string("wall")}},
                   {plainBody("A", Box{{1.6, 1.6}}, {0, 0.8}), plainBody("B", Box{{2.8, 2.8}}, {3.4, 1.4})}},
                  {"sword",
                   WrapText::tr("A long thin sprite"),
                   {{"sprite_a", std::string("sword")}, {"charts", Choices{"waste"}}},
                   {plainBody("A", Box{{3, 3}}, {0, 0}), plainBody("B", Box{{2, 2}}, {1.7, -0.9})}}};
  return spec;
}

std::unique_ptr<Lab> startBoundingShapes(const Scene& scene) {
  return std::make_unique<BoundingLab>(scene);
}

}  // namespace rebond
