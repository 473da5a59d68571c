#include "views/labs/tunnelling/tunnelling_lab.h"

#include "lessons/scene/body_json.h"
#include "lessons/text/numbers.h"
#include "views/labs/shared/meanings.h"
#include "views/labs/tunnelling/tunnelling_keys.h"
#include "views/labs/tunnelling/tunnelling_meanings.h"
#include "views/labs/tunnelling/tunnelling_setup.h"

namespace rebond {
namespace {

class TunnellingLab final : public CopyableLab<TunnellingLab> {
 public:
  explicit TunnellingLab(const Scene& scene) : setup_(scene) {}

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    drawSpareBodies(setup_.scene, frame);
    presentShot(setup_, cue, frame);
    frame.values = values();
    return frame;
  }

  QJsonObject results() const override {
    const auto hitToJson = [](const std::optional<Hit>& hit) {
      return hit ? QJsonValue(
                       QJsonObject{{"fraction", hit->fraction + 0.0}, {"normal", pointToJson(hit->normal)}})
                 : QJsonValue();
    };
    const auto substeps = setup_.fractionOf(ShotMethod::Substeps);
    return {{"discrete", setup_.fractionOf(ShotMethod::Discrete).has_value()},
            {"substeps", substeps ? QJsonValue(*substeps) : QJsonValue()},
            {"swept", hitToJson(setup_.swept)},
            {"ray", hitToJson(setup_.ray)}};
  }

  Sheet sheet() const override {
    Sheet sheet{{ShotText::tr("Method"), ShotText::tr("Fraction of the move"), "t (s)"}};
    for (std::size_t i = 0; i < shotMethodIds.size(); ++i) {
      const double fraction = setup_.fractions.at(i).value_or(notANumber);
      sheet.rows.push_back({nameOf(static_cast<ShotMethod>(i)), {fraction, fraction * setup_.h}});
    }
    return sheet;
  }

 private:
  auto values() const -> std::vector<NamedValue> {
    const Vec2 way = normalized(setup_.move);
    const Hit hit = setup_.swept.value_or(Hit{notANumber, {notANumber, notANumber}});
    const double thickness = project(setup_.b.hull, way).size();
    const double size = project(setup_.a.hull, way).size();
    std::vector<NamedValue> values{
        measured("speed", length(setup_.move) / setup_.h, "m/s"),
        measured("move", length(setup_.move), "m"),
        measured("substep", length(setup_.move) / setup_.scene.get(TunnellingKey::substeps), "m"),
        measured("thickness", thickness, "m"),
        measured("size", size, "m"),
        measured("safe_speed", (thickness + size) / setup_.h, "m/s"),
        measured("fraction", hit.fraction, ""),
        measured("impact_time", 1000 * hit.fraction * setup_.h, "ms"),
        measured("normal_x", hit.normal.x, ""),
        measured("normal_y", hit.normal.y, ""),
        measured("ray_fraction", setup_.fractionOf(ShotMethod::Ray).value_or(notANumber), "")};
    for (std::size_t i = 0; i < shotMethodIds.size(); ++i)
      values.push_back(flagged(shotMethodIds.at(i) + QString("_hit"), setup_.fractions.at(i).has_value()));
    return values;
  }

  TunnellingSetup setup_;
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
      NumberParameter{
          .key = TunnellingKey::h,
          .label = ShotText::tr("Time step h"),
          .kind = {.unit = "s", .allowed = {1e-9, 100}, .slider = {0.001, 0.1}, .logarithmic = true},
          .byDefault = 1.0 / 60,
          .rank = Rank::First},
      NumberParameter{.key = TunnellingKey::substeps,
                      .label = ShotText::tr("Sub-steps"),
                      .kind = {.allowed = {1, 1000}, .slider = {1, 30}, .isWhole = true},
                      .byDefault = 4.0,
                      .rank = Rank::First,
                      .matters = when(TunnellingKey::methods, {"substeps"})},
      ListParameter{.key = TunnellingKey::methods,
                    .label = ShotText::tr("Methods"),
                    .kind = {.options = methods},
                    .byDefault = {"discrete", "substeps", "swept"},
                    .rank = Rank::First}};
  spec.bodyControls = {
      NumberParameter{
          .key = NumberKey("speed"),
          .label = ShotText::tr("Speed"),
          .kind = {.unit = "m/s", .allowed = {0, 1e6}, .slider = {0, 600}},
          .byDefault = 0.0,
          .derivation = Derivation{[](const Scene& scene) { return length(scene.bodies[0].velocity); },
                                   [](Scene& scene, double speed) {
                                     scene.bodies[0].velocity = speed * normalized(scene.bodies[0].velocity);
                                   }}},
      NumberParameter{
          .key = NumberKey("thickness"),
          .label = ShotText::tr("Thickness"),
          .kind = {.unit = "m", .allowed = {1e-6, 1e6}, .slider = {0.02, 2}},
          .byDefault = 0.0,
          .rank = Rank::First,
          .matters = [](const Scene& scene) { return std::holds_alternative<Box>(scene.bodies[1].shape); },
          .derivation =
              Derivation{[](const Scene& scene) { return std::get<Box>(scene.bodies[1].shape).size.x; },
                         [](Scene& scene, double thickness) {
                           std::get<Box>(scene.bodies[1].shape).size.x = thickness;
                         }}}};
  spec.fewestBodies = spec.mostBodies = 2;
  spec.defaultBodies = {movingBody(Circle{0.25}, {360, 0}), plainBody("B", Box{{0.2, 1.1}}, {3.75, 0})};
  spec.presets = {
      {"bullet",
       ShotText::tr("A bullet"),
       {},
       {movingBody(Circle{0.1}, {600, 0}), plainBody("B", Box{{0.1, 2}}, {5.05, 0})}},
      {"polygons",
       ShotText::tr("Any two convex shapes"),
       {TunnellingKey::methods.is({"swept"})},
       {movingBody(Polygon{{{-0.5, -0.4}, {0.6, -0.1}, {-0.2, 0.5}}}, {360, 60}),
        plainBody("B", Box{{0.6, 2.2}}, {3.8, 0.9}, 30)}},
      {"ray",
       ShotText::tr("A ray"),
       {TunnellingKey::methods.is({"ray"})},
       {movingBody(Circle{0.25}, {360, 60}),
        plainBody("B", Polygon{{{1, -0.3}, {0.5, 1}, {-0.7, 0.8}, {-1, -0.4}, {0.1, -1.1}}}, {3.8, 0.4})}}};
  spec.meanings = withCommonMeanings(tunnellingMeanings);
  return spec;
}

std::unique_ptr<Lab> startTunnelling(const Scene& scene) {
  return std::make_unique<TunnellingLab>(scene);
}

}  // namespace rebond
