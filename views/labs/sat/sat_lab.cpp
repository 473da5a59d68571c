#include "views/labs/sat/sat_lab.h"

#include "lessons/scene/body_json.h"
#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_meanings.h"
#include "views/labs/sat/sat_pair.h"
#include "views/labs/shared/meanings.h"
#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

bool showsVector(const Scene& scene) {
  return scene.get(SatKey::freeAxis) && scene.get(SatKey::vector);
}

Chart depthChart(const SatPair& pair) {
  Chart chart{"depths", {}};
  Interval range{0, 0};
  for (std::size_t i = 0; i < pair.axes.size(); ++i) {
    const AxisReading& reading = pair.axes[i];
    chart.plot.addBar(axisName(i), {QString("n%1").arg(i + 1), axisName(i), roleOf(reading.verdict)},
                      reading.verdict == Verdict::Touch ? 0 : reading.push.depth);
    range.include(reading.push.depth);
  }
  chart.plot.x.title = pair.isConcave() ? SatText::tr("Axis of the convex hulls") : SatText::tr("Axis");
  chart.plot.y = {SatText::tr("Depth (m)"), range};
  if (pair.hullContact.verdict == Verdict::Apart)
    chart.plot.notes.push_back({SatText::tr("A negative depth is a gap."), Role::Gap, {.isAnswer = true}});
  return chart;
}

void numberGrid(Drawing& drawing) {
  drawing.xTitle = "x (m)";
  drawing.yTitle = "y (m)";
  drawing.isSquared = true;
}

class SatLab final : public CopyableLab<SatLab> {
 public:
  explicit SatLab(const Scene& scene) : pair_(scene) {}

  Frame present(const Cue& cue, const History& /*history*/) const override {
    const Scene& scene = pair_.scene;
    Frame frame;
    if (!showsVector(scene))
      drawBodies(pair_, frame);
    if (showsVector(scene))
      presentDotProduct(pair_, frame);
    else if (scene.get(SatKey::freeAxis))
      presentFreeAxis(pair_, cue, frame);
    else if (pair_.isConcave() && scene.get(SatKey::concave) == "pieces")
      presentPieces(pair_, cue, frame);
    else
      presentAxisTest(pair_, cue, frame);
    if (scene.get(SatKey::numberedGrid) && frame.drawing.turn == 0)
      numberGrid(frame.drawing);
    if (scene.get(SatKey::depthChart) || cue.view == "depths")
      frame.charts.push_back(depthChart(pair_));
    frame.values = satValues(pair_);
    return frame;
  }

  QJsonObject results() const override {
    if (pair_.isConcave())
      return {{"contact", verdictId(pair_.verdict)}};
    QJsonObject json = contactToJson(pair_.hullContact);
    json["axes"] = static_cast<int>(pair_.axes.size());
    json["axes_tested"] = static_cast<int>(pair_.axesTested());
    if (pair_.verdict == Verdict::Apart) {
      json["gap"] = -pair_.hullContact.push.depth;
      json["separating_axis"] = pointToJson(pair_.hullContact.push.normal);
    }
    return json;
  }

  Sheet sheet() const override {
    Sheet sheet{{SatText::tr("Axis"), "n x", "n y"}};
    for (const QString& name : {pair_.a.name.text, pair_.b.name.text})
      sheet.headers.insert(sheet.headers.end(), {name + " min (m)", name + " max (m)"});
    sheet.headers.push_back(SatText::tr("Depth (m)"));
    for (const AxisReading& axis : pair_.axes) {
      sheet.rows.push_back({QString("n%1").arg(sheet.rows.size() + 1),
                            {axis.side.normal.x, axis.side.normal.y, axis.shadowA.min, axis.shadowA.max,
                             axis.shadowB.min, axis.shadowB.max, axis.push.depth}});
    }
    return sheet;
  }

 private:
  SatPair pair_;
};

}  // namespace

LabSpec describeSat() {
  const auto isFree = [](const Scene& scene) { return scene.get(SatKey::freeAxis); };
  const auto isTest = [](const Scene& scene) { return !scene.get(SatKey::freeAxis); };
  const auto hasShapes = [](const Scene& scene) { return !showsVector(scene); };
  const NumberKind coordinate{.unit = "m", .allowed = {-1000, 1000}, .slider = {-4, 4}};
  const ChoiceKind concave{{{"pieces", SatText::tr("Convex pieces")}, {"hull", SatText::tr("Convex hull")}}};

  LabSpec spec;
  spec.id = "sat";
  spec.title = SatText::tr("Separating axes");
  spec.summary = SatText::tr("Drag two shapes and watch their projections.");
  spec.parameters = {
      SwitchParameter{.key = SatKey::allAxes,
                      .label = SatText::tr("All axes at once"),
                      .rank = Rank::First,
                      .matters = isTest},
      SwitchParameter{.key = SatKey::spread,
                      .label = SatText::tr("Spread the axes out"),
                      .byDefault = true,
                      .rank = Rank::First,
                      .matters = hasShapes},
      SwitchParameter{.key = SatKey::boundingBoxes,
                      .label = SatText::tr("Bounding boxes"),
                      .rank = Rank::First,
                      .matters = hasShapes},
      SwitchParameter{.key = SatKey::freeAxis, .label = SatText::tr("Free axis"), .rank = Rank::First},
      NumberParameter{.key = SatKey::axisAngle,
                      .label = SatText::tr("Axis angle"),
                      .kind = {.unit = "°", .allowed = {-360, 360}, .slider = {-180, 180}},
                      .byDefault = 0.0,
                      .rank = Rank::First,
                      .matters = isFree},
      SwitchParameter{.key = SatKey::numberedGrid, .label = SatText::tr("Numbered grid")},
      SwitchParameter{
          .key = SatKey::coordinates, .label = SatText::tr("Vertex coordinates"), .matters = hasShapes},
      SwitchParameter{.key = SatKey::separatingLine,
                      .label = SatText::tr("Separating line"),
                      .byDefault = true,
                      .matters = hasShapes},
      SwitchParameter{
          .key = SatKey::pushOut, .label = SatText::tr("Push-out"), .byDefault = true, .matters = isTest},
      SwitchParameter{
          .key = SatKey::byAxis, .label = SatText::tr("One step for each axis"), .matters = isTest},
      SwitchParameter{
          .key = SatKey::sight, .label = SatText::tr("Sight along the side"), .matters = hasShapes},
      SwitchParameter{.key = SatKey::voronoi, .label = SatText::tr("Voronoi regions"), .matters = hasShapes},
      ChoiceParameter{.key = SatKey::concave,
                      .label = SatText::tr("Concave shape"),
                      .kind = concave,
                      .byDefault = "pieces",
                      .matters = isTest},
      SwitchParameter{
          .key = SatKey::depthChart, .label = SatText::tr("Chart of depths"), .matters = hasShapes},
      SwitchParameter{.key = SatKey::vector, .label = SatText::tr("One vector only"), .matters = isFree},
      NumberParameter{.key = SatKey::vectorX,
                      .label = SatText::tr("Vector x"),
                      .kind = coordinate,
                      .byDefault = 3.0,
                      .matters = showsVector},
      NumberParameter{.key = SatKey::vectorY,
                      .label = SatText::tr("Vector y"),
                      .kind = coordinate,
                      .byDefault = 2.0,
                      .matters = showsVector},
  };
  spec.addViews({{"depths", SatText::tr("Depth on each axis")}});
  spec.fewestBodies = 2;
  spec.mostBodies = 1'000;
  spec.defaultBodies = {plainBody("A", Box{{2.6, 1.7}}, {-1.25, -0.45}),
                        plainBody("B", Box{{1.8, 2.6}}, {1.35, 1.25}, 35)};
  spec.forDisplay = idsOf(SatKey::allAxes, SatKey::spread, SatKey::boundingBoxes, SatKey::depthChart,
                          SatKey::byAxis, SatKey::sight, SatKey::voronoi, SatKey::separatingLine,
                          SatKey::pushOut, SatKey::numberedGrid, SatKey::coordinates);
  spec.meanings = withCommonMeanings(satMeanings);
  return spec;
}

std::unique_ptr<Lab> startSat(const Scene& scene) {
  return std::make_unique<SatLab>(scene);
}

}  // namespace rebond
