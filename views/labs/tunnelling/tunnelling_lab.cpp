#include "views/labs/tunnelling/tunnelling_lab.h"

#include "lessons/format/body_json.h"
#include "lessons/format/numbers.h"
#include "views/labs/tunnelling/shot.h"

namespace rebond {
namespace {

class TunnellingLab final : public CopyableLab<TunnellingLab> {
 public:
  explicit TunnellingLab(const Scene& scene) : shot_(scene) {}

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    drawSpareBodies(shot_.scene, frame);
    presentShot(shot_, cue, frame);
    frame.values = values();
    return frame;
  }

  QJsonObject results() const override {
    const auto hitToJson = [](const std::optional<Hit>& hit) {
      return hit ? QJsonValue(
                       QJsonObject{{"fraction", hit->fraction + 0.0}, {"normal", pointToJson(hit->normal)}})
                 : QJsonValue();
    };
    const auto substeps = shot_.fractionOf(ShotMethod::Substeps);
    return {{"discrete", shot_.fractionOf(ShotMethod::Discrete).has_value()},
            {"substeps", substeps ? QJsonValue(*substeps) : QJsonValue()},
            {"swept", hitToJson(shot_.swept)},
            {"ray", hitToJson(shot_.ray)}};
  }

  Sheet sheet() const override {
    Sheet sheet{{ShotText::tr("Method"), ShotText::tr("Fraction of the move"), "t (s)"}};
    for (std::size_t i = 0; i < shotMethodIds.size(); ++i) {
      const double fraction = shot_.fractions.at(i).value_or(notANumber);
      sheet.rows.push_back({nameOf(static_cast<ShotMethod>(i)), {fraction, fraction * shot_.h}});
    }
    return sheet;
  }

 private:
  auto values() const -> std::vector<NamedValue> {
    const Vec2 way = normalized(shot_.move);
    const Hit hit = shot_.swept.value_or(Hit{notANumber, {notANumber, notANumber}});
    const double thickness = project(shot_.b.hull, way).size();
    const double size = project(shot_.a.hull, way).size();
    std::vector<NamedValue> values{
        measured("speed", length(shot_.move) / shot_.h, "m/s"),
        measured("move", length(shot_.move), "m"),
        measured("substep", length(shot_.move) / shot_.scene.number("substeps"), "m"),
        measured("thickness", thickness, "m"),
        measured("size", size, "m"),
        measured("safe_speed", (thickness + size) / shot_.h, "m/s"),
        measured("fraction", hit.fraction, ""),
        measured("impact_time", 1000 * hit.fraction * shot_.h, "ms"),
        measured("normal_x", hit.normal.x, ""),
        measured("normal_y", hit.normal.y, ""),
        measured("ray_fraction", shot_.fractionOf(ShotMethod::Ray).value_or(notANumber), "")};
    for (std::size_t i = 0; i < shotMethodIds.size(); ++i)
      values.push_back(flagged(shotMethodIds.at(i) + QString("_hit"), shot_.fractions.at(i).has_value()));
    return values;
  }

  Shot shot_;
};

Body movingBody(Shape shape, Vec2 velocity, double degrees = 0) {
  Body body = plainBody("A", std::move(shape), {}, degrees);
  body.velocity = velocity;
  return body;
}

}  // namespace

LabSpec describeTunnelling() {
  std::vector<Option> methods;
  methods.reserve(shotMethodIds.size());
  for (std::size_t i = 0; i < shotMethodIds.size(); ++i)
    methods.push_back({shotMethodIds.at(i), nameOf(static_cast<ShotMethod>(i))});
  LabSpec spec;
  spec.id = "tunnelling";
  spec.title = ShotText::tr("Tunnelling");
  spec.summary = ShotText::tr("Fire a ball through a thin wall, then stop it.");
  spec.parameters = {
      {"h", ShotText::tr("Step h"), NumberKind{"s", {1e-9, 100}, {0.001, 0.1}, true}, 1.0 / 60, true},
      {"substeps", ShotText::tr("Sub-steps"), NumberKind{"", {1, 1000}, {1, 30}, false, true}, 4.0, true,
       when("methods", {"substeps"})},
      {"methods", ShotText::tr("Methods"), ChoiceKind{methods, true},
       Choices{"discrete", "substeps", "swept"}, true}};
  spec.bodyControls = {
      {{"speed", ShotText::tr("Speed"), NumberKind{"m/s", {0, 1e6}, {0, 600}}, 0.0},
       [](const Scene& scene) { return length(scene.bodies[0].velocity); },
       [](Scene& scene, double speed) {
         scene.bodies[0].velocity = speed * normalized(scene.bodies[0].velocity);
       }},
      {{"thickness", ShotText::tr("Thickness"), NumberKind{"m", {1e-6, 1e6}, {0.02, 2}}, 0.0, true,
        [](const Scene& scene) { return std::holds_alternative<Box>(scene.bodies[1].shape); }},
       [](const Scene& scene) { return std::get<Box>(scene.bodies[1].shape).size.x; },
       [](Scene& scene, double thickness) { std::get<Box>(scene.bodies[1].shape).size.x = thickness; }}};
  spec.fewestBodies = spec.mostBodies = 2;
  spec.defaultBodies = {movingBody(Circle{0.25}, {360, 0}), plainBody("B", Box{{0.2, 1.1}}, {3.75, 0})};
  spec.presets = {
      {"bullet",
       ShotText::tr("A bullet"),
       {},
       {movingBody(Circle{0.1}, {600, 0}), plainBody("B", Box{{0.1, 2}}, {5.05, 0})}},
      {"polygons",
       ShotText::tr("Any two convex shapes"),
       {{"methods", Choices{"swept"}}},
       {movingBody(Polygon{{{-0.5, -0.4}, {0.6, -0.1}, {-0.2, 0.5}}}, {360, 60}),
        plainBody("B", Box{{0.6, 2.2}}, {3.8, 0.9}, 30)}},
      {"ray",
       ShotText::tr("A ray"),
       {{"methods", Choices{"ray"}}},
       {movingBody(Circle{0.25}, {360, 60}),
        plainBody("B", Polygon{{{1, -0.3}, {0.5, 1}, {-0.7, 0.8}, {-1, -0.4}, {0.1, -1.1}}}, {3.8, 0.4})}}};
  return spec;
}

std::unique_ptr<Lab> startTunnelling(const Scene& scene) {
  return std::make_unique<TunnellingLab>(scene);
}

}  // namespace rebond
