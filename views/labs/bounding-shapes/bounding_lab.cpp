#include "views/labs/bounding-shapes/bounding_lab.h"

#include "views/labs/bounding-shapes/bounding_keys.h"
#include "views/labs/bounding-shapes/wrapped_pair.h"
#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

class BoundingLab final : public CopyableLab<BoundingLab> {
 public:
  explicit BoundingLab(const Scene& scene)
      : pair_(std::make_shared<const WrappedPair>(scene)),
        walker_{{},
                {walkSpeed, 0},
                scene.get(BoundingKey::collisions) != "off",
                scene.get(BoundingKey::collisions) == "respond"} {}

  std::optional<Run> run() const override {
    return pair_->walks() ? std::optional(Run{tickSeconds, walkTicks, {"x (m)", "y (m)"}}) : std::nullopt;
  }
  void advance() override {
    pair_->walk(walker_, NoTrace{});
    ++tick_;
  }
  void measure(std::span<double> row) const override {
    const Vec2 at = pair_->a.placement.toWorld({}) + walker_.position;
    std::ranges::copy(std::array{at.x, at.y}, row.begin());
  }

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    frame.values = values();
    frame.bodyTones = {Role::ShapeA, Role::ShapeB};
    frame.grips = Grips::TurnOnly;
    frame.firstSelected = 0;
    if (pair_->scene.get(BoundingKey::show) == "fit" && pair_->wrapping != Wrapping::Hitbox) {
      presentFitting(pair_->a, pair_->wrapping, cue, frame);
      frame.bodyTones.pop_back();
    } else {
      drawBoth(*pair_, walker_, tick_, frame);
      pair_->walks() ? presentWalk(*pair_, walker_, tick_, cue, frame) : presentTest(*pair_, cue, frame);
    }
    frame.charts = wrappingCharts(pair_->scene, pair_->a, pair_->b, cue.view);
    frame.arrangement = frame.charts.size() > 1 ? Arrangement::SquareBeside : Arrangement::LargeSceneAbove;
    return frame;
  }

  QJsonObject results() const override {
    return {{"contact", verdictId(pair_->contactAfter(walker_.position).verdict)},
            {"walked", walker_.position.x}};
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
  auto values() const -> std::vector<NamedValue> {
    const auto& [scene, wrapping, a, b, shapeA, shapeB] = *pair_;
    const bool shapesMeet = pair_->contactAfter(walker_.position).verdict == Verdict::Overlap;
    const bool spritesMeet = spritesOverlap(a, walker_.position, b);
    const auto percent = [](const QString& id, double share) {
      return withDecimals(id, 100 * share, 0, "%");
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

std::unique_ptr<Lab> startBoundingShapes(const Scene& scene) {
  return std::make_unique<BoundingLab>(scene);
}

}  // namespace rebond
