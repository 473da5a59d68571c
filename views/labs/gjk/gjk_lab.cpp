#include "views/labs/gjk/gjk_lab.h"

#include <QJsonArray>

#include "lessons/scene/body_json.h"
#include "lessons/text/numbers.h"
#include "views/labs/gjk/difference.h"
#include "views/labs/gjk/gjk_keys.h"
#include "views/labs/gjk/gjk_meanings.h"
#include "views/labs/shared/meanings.h"
#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

class GjkLab final : public CopyableLab<GjkLab> {
 public:
  explicit GjkLab(const Scene& scene) : pair_(scene) {}

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    drawSpareBodies(pair_.scene, frame);
    drawPair(pair_, frame);
    drawDifference(pair_, frame.drawing);
    const std::string& shown = pair_.scene.get(GjkKey::show);
    if (shown == "algorithm") {
      presentGjkStep(pair_, cue, frame);
    } else if (shown == "support") {
      presentSupport(frame);
    } else {
      frame.caption = drawProximity(pair_, frame.drawing);
      frame.source = pair_.lines.entries().back().source;
    }
    frame.values = values();
    frame.grips = Grips::OnceSelected;
    return frame;
  }

  QJsonObject results() const override {
    if (pair_.isConcave())
      return {{"contact", verdictId(pair_.verdict)}};
    const auto& [contact, onA, onB] = pair_.proximity;
    QJsonObject json = contactToJson(contact);
    if (contact.verdict == Verdict::Apart) {
      json["distance"] = -contact.push.depth;
      json["closest"] = QJsonArray{pointToJson(onA), pointToJson(onB)};
    }
    return json;
  }

  Sheet sheet() const override {
    Sheet sheet{{GjkText::tr("Corner of the difference"), "x (m)", "y (m)", "r (m)"}};
    for (const Vec2 corner : pair_.whole.vertices)
      sheet.rows.push_back(
          {QString::number(sheet.rows.size() + 1), {corner.x, corner.y, pair_.whole.radius}});
    return sheet;
  }

 private:
  Vec2 chosenWay() const { return direction(pair_.scene.get(GjkKey::direction)); }
  Witness chosenSupport() const {
    return {support(pair_.a.hull, chosenWay()), support(pair_.b.hull, -chosenWay())};
  }

  void presentSupport(Frame& frame) const {
    const Witness found = chosenSupport();
    const Vec2 tip = 1.3 * pair_.arrowLength * chosenWay();
    frame.drawing.add(Arrow{{}, tip, {Role::Ink, Stroke::Bold}});
    frame.drawing.add(Label{tip / 2, "d", Role::Ink, perpendicular(tip)});
    frame.drawing.frame(boundsAround({}, 1.6 * Vec2{pair_.arrowLength, pair_.arrowLength}));
    frame.handles = {{.kind = Handle::Kind::Dial, .at = 1.2 * tip, .xParameter = GjkKey::direction}};
    drawSupport(pair_, chosenWay(), found, frame.drawing);
    frame.caption = GjkText::tr("The farthest point of the difference along d is %1.")
                        .arg(unbroken(pair_.pointText(found.onA) + " − " + pair_.pointText(found.onB) +
                                      " = " + pair_.pointText(found.point())));
    frame.source = pair_.lines.entries().front().source;
  }

  template <class Event>
  std::size_t countOf() const {
    return std::ranges::count_if(pair_.lines.entries(),
                                 [](const auto& line) { return line.template as<Event>() != nullptr; });
  }

  auto values() const -> std::vector<NamedValue> {
    const auto [verdict, push] = pair_.proximity.contact;
    const auto metres = [&](const char* id, double value) {
      return NamedValue{id, value, pair_.metres(value)};
    };
    const Vec2 w = chosenSupport().point();
    std::vector<NamedValue> values = verdictValues(pair_.verdict);
    values.insert(
        values.end(),
        {verdictValue("hull_contact", verdict),
         metres("distance", verdict == Verdict::Apart ? -push.depth : 0),
         metres("depth", verdict == Verdict::Overlap ? push.depth : 0), metres("radii", pair_.whole.radius),
         withDecimals("normal_x", push.normal.x, 2), withDecimals("normal_y", push.normal.y, 2),
         counted("corners", pair_.whole.vertices.size()), counted("gjk_iterations", countOf<SimplexShrunk>()),
         counted("epa_iterations", countOf<EdgeChosen>()), metres("support_x", w.x), metres("support_y", w.y),
         metres("support_reach", dot(w, chosenWay()))});
    return values;
  }

  Difference pair_;
};

}  // namespace

LabSpec describeGjk() {
  const ChoiceKind shows{{{"algorithm", GjkText::tr("GJK and EPA")},
                          {"difference", GjkText::tr("The difference alone")},
                          {"support", GjkText::tr("One support point")}}};
  LabSpec spec;
  spec.id = "gjk";
  spec.title = GjkText::tr("GJK and EPA");
  spec.summary = GjkText::tr("Two shapes become one, and a search for the origin.");
  spec.parameters = {ChoiceParameter{.key = GjkKey::show,
                                     .label = GjkText::tr("Show"),
                                     .kind = shows,
                                     .byDefault = "algorithm",
                                     .rank = Rank::First},
                     NumberParameter{.key = GjkKey::direction,
                                     .label = GjkText::tr("Direction"),
                                     .kind = {.unit = "°", .allowed = {-360, 360}, .slider = {-180, 180}},
                                     .byDefault = toRadians(120),
                                     .rank = Rank::First,
                                     .matters = when(GjkKey::show, {"support"})},
                     SwitchParameter{.key = GjkKey::allPoints,
                                     .label = GjkText::tr("Every difference of vertices"),
                                     .rank = Rank::First}};
  spec.fewestBodies = 2;
  spec.mostBodies = 1'000;
  const Body first =
      plainBody("A", Polygon{{{1.3, -0.3}, {0.6, 1.1}, {-0.9, 0.9}, {-1.2, -0.5}, {0.1, -1.2}}}, {-4.2, 1.4});
  const Polygon triangle{{{-1, -0.7}, {1.2, -0.4}, {-0.2, 1.1}}};
  spec.defaultBodies = {first, plainBody("B", triangle, {-6.6, -0.9})};
  spec.presets = {
      {"overlap", GjkText::tr("Overlapping polygons"), {}, {first, plainBody("B", triangle, {-5.3, 0.7})}},
      {"curved",
       GjkText::tr("Curved shapes"),
       {},
       {plainBody("A", Box{{2.2, 1.5}}, {-4.2, 1.4}, 20),
        plainBody("B", Capsule{{-0.7, 0}, {0.7, 0}, 0.5}, {-6.6, -0.6}, -50)}}};
  spec.meanings = withCommonMeanings(gjkMeanings);
  return spec;
}

std::unique_ptr<Lab> startGjk(const Scene& scene) {
  return std::make_unique<GjkLab>(scene);
}

}  // namespace rebond
