#include "views/labs/circles/circles_lab.h"

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "model/collision/sat.h"
#include "views/labs/circles/circle_pair.h"
#include "views/labs/circles/circles_keys.h"
#include "views/labs/circles/circles_meanings.h"
#include "views/labs/shared/meanings.h"
#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

class CirclesLab final : public CopyableLab<CirclesLab> {
 public:
  explicit CirclesLab(const Scene& scene) : pair_(scene) {}

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    drawSpareBodies(pair_.scene, frame);
    drawPair(pair_, frame);
    presentCircleStep(pair_, cue, frame);
    if (pair_.scene.get(CirclesKey::wrongTest))
      drawWrongTest(frame.drawing);
    frame.drawing.hasGrid = !pair_.readings.onScreen();
    frame.values = values();
    Table table{CircleText::tr("Squares"), {"", pair_.readings.unit() + "²"}};
    for (const auto& [name, id] :
         {std::pair("d²", "squared_distance"), std::pair("(r₁ + r₂)²", "squared_sum"),
          std::pair("r₁² + r₂²", "sum_of_squares")}) {
      if (table.rows.size() < 2 || pair_.scene.get(CirclesKey::wrongTest))
        table.rows.push_back({{{name}, {CirclePair::squareText(frame.value(id)->number)}}});
    }
    frame.addTable(table);
    return frame;
  }

  QJsonObject results() const override {
    if (pair_.isConcave() && pair_.contact.verdict != Verdict::Apart)
      return {{"contact", verdictId(pair_.contact.verdict)}};
    QJsonObject json = contactToJson(pair_.contact);
    if (pair_.contact.verdict == Verdict::Apart)
      json["distance"] = -pair_.contact.push.depth;
    return json;
  }

  Sheet sheet() const override {
    const QString unit = " (" + pair_.readings.unit() + ')';
    Sheet sheet{{CircleText::tr("Shape"), "x" + unit, "y" + unit, "r" + unit}};
    for (std::size_t i = 0; i < 2; ++i) {
      const Vec2 centre = pair_.readings.ofPoint(pair_.discs.at(i).centre);
      sheet.rows.push_back({(i == 0 ? pair_.a : pair_.b).name.text,
                            {centre.x, centre.y, pair_.readings.ofLength(pair_.discs.at(i).radius)}});
    }
    return sheet;
  }

 private:
  /// Where the second centre must come for each test to fire.
  void drawWrongTest(Drawing& drawing) const {
    const AsAnswer answer(drawing);
    const auto& [first, second] = pair_.discs;
    const Vec2 away = normalized(first.centre - second.centre);
    for (const auto& [radius, name, role, turn] :
         {std::tuple(first.radius + second.radius, CircleText::tr("right: %1").arg("(r₁ + r₂)²"), Role::Gap,
                     1.9),
          std::tuple(std::hypot(first.radius, second.radius), CircleText::tr("wrong: %1").arg("r₁² + r₂²"),
                     Role::Overlap, -1.9)}) {
      const Vec2 way = Transform({}, turn).turn(-away);
      drawing.add(
          Area{{{first.centre}, radius}, {role, role == Role::Gap ? Stroke::Dashed : Stroke::Dotted}});
      drawing.addInView({first.centre + radius * way, name, role, way, Label::Kind::Plain});
      drawing.frame(boundsAround(first.centre, {radius, radius}));
    }
  }

  auto values() const -> std::vector<NamedValue> {
    const Readings& readings = pair_.readings;
    const auto [verdict, push] = pair_.contact;
    const Vec2 radii{readings.ofLength(pair_.discs[0].radius), readings.ofLength(pair_.discs[1].radius)};
    const Vec2 nearest = readings.ofPoint(pair_.discs.at(1 - pair_.circleIndex).centre);
    const Vec2 normal = readings.ofDirection(push.normal);
    const auto square = [&](const char* id, double value) {
      return NamedValue{id, value, withUnit(CirclePair::squareText(value), readings.unit() + "²")};
    };
    std::vector<NamedValue> values = verdictValues(verdict);
    values.insert(
        values.end(),
        {readings.value("dx", pair_.legs().x), readings.value("dy", pair_.legs().y),
         readings.value("distance", length(pair_.legs())), readings.value("radius_a", radii.x),
         readings.value("radius_b", radii.y), readings.value("radii", pair_.reach()),
         square("squared_distance", squaredLength(pair_.legs())),
         square("squared_sum", pair_.reach() * pair_.reach()), square("sum_of_squares", squaredLength(radii)),
         flagged("wrong_hit", squaredLength(pair_.legs()) < squaredLength(radii)),
         readings.value("gap", verdict == Verdict::Apart ? readings.ofLength(-push.depth) : 0),
         readings.value("depth", verdict == Verdict::Overlap ? readings.ofLength(push.depth) : 0),
         withDecimals("normal_x", normal.x, 2), withDecimals("normal_y", normal.y, 2),
         readings.value("nearest_x", nearest.x), readings.value("nearest_y", nearest.y),
         verdictValue("box_contact", boundingBoxVerdict(pair_.a.hull, pair_.b.hull))});
    return values;
  }

  CirclePair pair_;
};

}  // namespace

LabSpec describeCircles() {
  LabSpec spec;
  spec.id = "circles";
  spec.title = CircleText::tr("Circles");
  spec.summary = CircleText::tr("One distance against the sum of two radii.");
  spec.parameters = {SwitchParameter{
      .key = CirclesKey::wrongTest, .label = CircleText::tr("Show the wrong test too"), .rank = Rank::First}};
  std::ranges::copy(Readings::parameters(), std::back_inserter(spec.parameters));
  spec.fewestBodies = 2;
  spec.mostBodies = 1'000;
  const Body ball = plainBody("A", Circle{1.5}, {2, 2});
  spec.defaultBodies = {ball, plainBody("B", Circle{1}, {4.8, 4.1})};
  spec.presets = {
      {"near",
       CircleText::tr("Two that overlap, in pixels"),
       {ReadingKey::screen.is(true)},
       {plainBody("A", Circle{0.2}, {1, 3}), plainBody("B", Circle{0.15}, {1.1, 2.9})}},
      {"far",
       CircleText::tr("Two far apart, in pixels"),
       {ReadingKey::screen.is(true)},
       {plainBody("A", Circle{0.2}, {1, 3}), plainBody("B", Circle{0.1}, {2, 2})}},
      {"box", CircleText::tr("Circle and box"), {}, {ball, plainBody("B", Box{{3, 2}}, {5.1, 4.2})}},
      {"capsule",
       CircleText::tr("Circle and capsule"),
       {},
       {ball, plainBody("B", Capsule{{-1.5, 0}, {1.5, 0}, 0.6}, {4.6, 3}, -55)}}};
  spec.checkScene = [](const Scene& scene) {
    if (!scene.bodies[0].outline().isDisc() && !scene.bodies[1].outline().isDisc())
      throw InputError(CircleText::tr("In this lab, one of the first two bodies must be a circle."));
  };
  spec.meanings = withCommonMeanings(circlesMeanings);
  return spec;
}

std::unique_ptr<Lab> startCircles(const Scene& scene) {
  return std::make_unique<CirclesLab>(scene);
}

}  // namespace rebond
