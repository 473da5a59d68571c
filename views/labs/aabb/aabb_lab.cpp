#include "views/labs/aabb/aabb_lab.h"

#include "lessons/text/numbers.h"
#include "views/labs/aabb/aabb_keys.h"
#include "views/labs/aabb/aabb_meanings.h"
#include "views/labs/aabb/box_pair.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

class AabbLab final : public CopyableLab<AabbLab> {
 public:
  explicit AabbLab(const Scene& scene) : pair_(scene) {}

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Frame frame;
    drawBoxes(pair_, frame);
    if (pair_.scene.get(AabbKey::form) == "edges")
      presentInequalities(pair_, cue, frame);
    else
      presentCentres(pair_, cue, frame);
    frame.values = values();
    return frame;
  }

  QJsonObject results() const override { return contactToJson(pair_.contact); }

  Sheet sheet() const override {
    Sheet sheet{{BoxText::tr("Axis")}};
    const QString unit = " (" + pair_.readings.unit() + ')';
    for (const QString& name : {pair_.a.name.text, pair_.b.name.text})
      sheet.headers.insert(sheet.headers.end(), {name + " min" + unit, name + " max" + unit});
    sheet.headers.push_back(BoxText::tr("penetration") + unit);
    const auto& [a, b] = pair_.read;
    sheet.rows = {{"x", {a.x.min, a.x.max, b.x.min, b.x.max, pair_.penetration(0)}},
                  {"y", {a.y.min, a.y.max, b.y.min, b.y.max, pair_.penetration(1)}}};
    return sheet;
  }

 private:
  auto values() const -> std::vector<NamedValue> {
    const Readings& readings = pair_.readings;
    std::vector<NamedValue> values = verdictValues(pair_.contact.verdict);
    int firstFalse = 0;
    for (int index = 3; index >= 0; --index)
      firstFalse = pair_.inequality(index).holds ? firstFalse : index + 1;
    const auto& [a, b] = pair_.read;
    const Vec2 offset = b.centre() - a.centre();
    const Push push = boxContact(a, b, 0).push;
    values.insert(values.end(),
                  {verdictValue("shape_contact", pair_.verdict), flagged("collide", firstFalse == 0),
                   counted("first_false", firstFalse), readings.value("penetration_x", pair_.penetration(0)),
                   readings.value("penetration_y", pair_.penetration(1)),
                   readings.value("depth", pair_.contact.verdict == Verdict::Overlap ? push.depth : 0),
                   measured("normal_x", push.normal.x, ""), measured("normal_y", push.normal.y, ""),
                   readings.value("dx", offset.x), readings.value("dy", offset.y)});
    for (const auto& [name, box] : {std::pair(QString("a"), a), std::pair(QString("b"), b)}) {
      for (const auto& [part, reading] :
           {std::pair("_x", box.x.min), std::pair("_y", box.y.min), std::pair("_width", box.x.size()),
            std::pair("_height", box.y.size())})
        values.push_back({name + part, reading, readings.text(reading)});
    }
    return values;
  }

  BoxPair pair_;
};

}  // namespace

LabSpec describeAabb() {
  const ChoiceKind forms{
      {{"edges", BoxText::tr("Four inequalities")}, {"centres", BoxText::tr("Centres and half-sizes")}}};
  const ChoiceKind comparisons{{{"strict", BoxText::tr("<  (touching is a miss)")},
                                {"or-equal", BoxText::tr("≤  (touching is a hit)")}}};
  LabSpec spec;
  spec.id = "aabb";
  spec.title = BoxText::tr("Aligned boxes");
  spec.summary = BoxText::tr("Four inequalities, and one false is enough.");
  spec.parameters = {ChoiceParameter{.key = AabbKey::form,
                                     .label = BoxText::tr("Test"),
                                     .kind = forms,
                                     .byDefault = "edges",
                                     .rank = Rank::First},
                     ChoiceParameter{.key = AabbKey::comparison,
                                     .label = BoxText::tr("Comparison"),
                                     .kind = comparisons,
                                     .byDefault = "strict",
                                     .rank = Rank::First,
                                     .matters = when(AabbKey::form, {"edges"})}};
  std::ranges::copy(Readings::parameters(), std::back_inserter(spec.parameters));
  spec.fewestBodies = 2;
  spec.mostBodies = 1'000;
  spec.defaultBodies = {plainBody("A", Box{{2.4, 1.6}}, {2.2, 1.8}),
                        plainBody("B", Box{{1.6, 2.2}}, {3.7, 2.8})};
  const auto onScreen = [](const QString& name, Vec2 from, Vec2 to) {  // corners in pixels
    return plainBody(name.toUtf8(), Box{(to - from) / 100}, Vec2{from.x + to.x, 800 - from.y - to.y} / 200);
  };
  const Body player = onScreen(BoxText::tr("Player"), {50, 50}, {80, 80});
  const Body wall = onScreen(BoxText::tr("Wall"), {70, 40}, {90, 120});
  const Body coin = onScreen(BoxText::tr("Coin"), {100, 100}, {110, 110});
  spec.presets = {
      {"wall", BoxText::tr("Player and wall"), {ReadingKey::screen.is(true)}, {player, wall, coin}},
      {"coin", BoxText::tr("Player and coin"), {ReadingKey::screen.is(true)}, {player, coin, wall}},
      {"touch",
       BoxText::tr("Just touching"),
       {},
       {plainBody("A", Box{{2, 2}}, {2, 2}), plainBody("B", Box{{2, 1}}, {4, 2.8})}}};
  spec.meanings = withCommonMeanings(aabbMeanings);
  return spec;
}

std::unique_ptr<Lab> startAabb(const Scene& scene) {
  return std::make_unique<AabbLab>(scene);
}

}  // namespace rebond
