#include "lessons/text/numbers.h"
#include "model/animation/blending.h"
#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"
#include "views/labs/shared/sprites.h"

namespace rebond {
namespace {

constexpr Bounds gameScreen{{-4, 4}, {-0.4, 3.4}};

/// A skyline of straight pieces that repeats.
struct Layer {
  std::vector<Vec2> skyline;  ///< From x = 0 to the period, where it is as high again.
  double base = 0;
  Style style;

  double heightAt(double x) const {
    x -= std::floor(x / skyline.back().x) * skyline.back().x;
    const auto to = std::ranges::upper_bound(skyline.begin() + 1, skyline.end() - 1, x, {}, &Vec2::x);
    return std::lerp((to - 1)->y, to->y, (x - (to - 1)->x) / (to->x - (to - 1)->x));
  }

  Area onScreen(double shift) const {
    const auto [left, right] = gameScreen.x;
    const double period = skyline.back().x;
    Outline outline{{{left, base}, {left, heightAt(left + shift)}}};
    const double first = std::floor((left + shift) / period) * period - shift;
    for (int copy = 0; first + copy * period < right; ++copy) {
      for (const Vec2 point : skyline) {
        if (const double x = first + copy * period + point.x; x > left && x < right)
          outline.vertices.push_back({x, point.y});
      }
    }
    outline.vertices.insert(outline.vertices.end(), {{right, heightAt(right + shift)}, {right, base}});
    return {outline, style};
  }
};

class SpritesDemo final : public Demo {
 public:
  explicit SpritesDemo(const Scene& scene)
      : rate_(scene.get(ProceduralKey::pictureRate)),
        speed_(scene.get(ProceduralKey::pace)),
        depths_(scene.get(ProceduralKey::parallax) ? std::array{1.0, 3.0, 9.0} : std::array{1.0, 1.0, 1.0}) {}

  std::vector<SeriesName> movers() const override {
    return {{"camera", DemoText::tr("Camera"), Role::ShapeA}};
  }
  Pose poseAt(double t, std::size_t /*mover*/) const override { return {{speed_ * t, 0}}; }

  Telling show(double t, Frame& frame) const override {
    static const std::array layers{
        Layer{{{0, 0},
               {1.5, 0},
               {1.56, 0.22},
               {1.64, 0.06},
               {1.72, 0.3},
               {1.8, 0.06},
               {1.88, 0.2},
               {1.94, 0},
               {2.3, 0}},
              gameScreen.y.min,
              {Role::Earth, Stroke::None, Fill::Solid}},
        Layer{{{0, 0.5},
               {0.5, 0.55},
               {0.8, 1.5},
               {1.1, 0.6},
               {1.35, 1.2},
               {1.6, 0.6},
               {2.6, 0.75},
               {2.85, 1.4},
               {3.1, 0.65},
               {3.7, 0.5}},
              0,
              {Role::Gap, Stroke::None, Fill::Solid, 0.45}},
        Layer{{{0, 1.3}, {1.4, 2.7}, {2.2, 1.8}, {2.9, 2.3}, {4.2, 1.2}, {5.3, 2}, {6.1, 1.3}},
              0,
              {Role::ShapeA, Stroke::None, Fill::Tint}}};
    Telling told;
    const Scroll scroll = scrolled(t, rate_, runnerPictures, speed_, depths_, told.lines);
    Drawing& drawing = frame.drawing;
    drawing.add(Area{rectangleOf(gameScreen), {Role::Velocity, Stroke::None, Fill::Wash}});
    for (std::size_t i = layers.size(); i-- > 0;)
      drawing.add(layers.at(i).onScreen(scroll.shifts.at(i)));
    drawing.add(spriteAt(runnerPicture(scroll.picture), {{-1, 0.8}, 0}, 0.1));
    drawing.add(Area{rectangleOf(gameScreen), {Role::Ink}});
    for (int i = 0; i < runnerPictures; ++i) {
      const Vec2 centre{1.3 * (i - 1.5), -1.3};
      const bool isShown = i == scroll.picture;
      drawing.add(
          Area{rectangleOf(boundsAround(centre, {0.58, 0.62})),
               isShown ? Style{Role::ShapeB, Stroke::Bold, Fill::Tint} : Style{Role::Muted, Stroke::Hair}});
      drawing.add(spriteAt(runnerPicture(i), {centre, 0}, 0.065));
      drawing.addInView(
          {centre - Vec2{0, 0.55}, QString::number(i), isShown ? Role::ShapeB : Role::Muted, {0, -1}});
    }
    drawing.frame(gameScreen);
    drawing.hasGrid = false;
    frame.values.push_back(counted("picture", scroll.picture));
    told.resting = DemoText::tr("The runner stays in place and shows picture %1. Only the scenery slides.")
                       .arg(scroll.picture);
    told.captions = {
        DemoText::tr("The pictures come round in a cycle: it is the turn of number %1.").arg(scroll.picture),
        DemoText::tr("The camera has travelled %1.").arg(metresText(speed_ * t))};
    const std::array names{DemoText::tr("Ground"), DemoText::tr("Trees"), DemoText::tr("Mountains")};
    Table table{DemoText::tr("Layers"), {"", DemoText::tr("depth"), DemoText::tr("shift (m)")}};
    for (std::size_t i = 0; i < layers.size(); ++i) {
      table.rows.push_back({{{names.at(i)}, {significant(depths_.at(i))}, {fixed(scroll.shifts.at(i), 2)}}});
      told.captions.push_back(
          DemoText::tr("%1: at depth %2, the layer has slid %3 to the left.")
              .arg(names.at(i), significant(depths_.at(i)), metresText(scroll.shifts.at(i))));
    }
    frame.addTable(std::move(table), 2);
    return told;
  }

 private:
  double rate_;
  double speed_;
  std::array<double, 3> depths_;
};

}  // namespace

SharedDemo spritesDemo(const Scene& scene) {
  return std::make_shared<SpritesDemo>(scene);
}

}  // namespace rebond
