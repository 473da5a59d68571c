#include "views/labs/sat/sat_lab.h"

#include "lessons/format/body_json.h"
#include "views/frame/verdict.h"
#include "views/labs/sat/sat_pair.h"

namespace rebond {
namespace {

bool showsVector(const Scene& scene) {
  return scene.isOn("free_axis") && scene.isOn("vector");
}

Chart depthChart(const SatPair& pair) {
  Chart chart{"depths", {}};
  Interval range{0, 0};
  for (std::size_t i = 0; i < pair.axes.size(); ++i) {
    const AxisReading& reading = pair.axes[i];
    chart.plot.bars.push_back(
        {{axisName(i), roleOf(reading.verdict)}, reading.verdict == Verdict::Touch ? 0 : reading.push.depth});
    range.include(reading.push.depth);
  }
  chart.plot.x.title = pair.isConcave() ? SatText::tr("Axis of the convex hulls") : SatText::tr("Axis");
  chart.plot.y = {SatText::tr("Depth (m)"), range};
  if (pair.hullContact.verdict == Verdict::Apart)
    chart.plot.notes.push_back({SatText::tr("A negative depth is a gap."), Role::Gap});
  return chart;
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
    else if (scene.isOn("free_axis"))
      presentFreeAxis(pair_, cue, frame);
    else if (pair_.isConcave() && scene.choice("concave") == "pieces")
      presentPieces(pair_, cue, frame);
    else
      presentAxisTest(pair_, cue, frame);
    if (scene.isOn("depth_chart") || cue.view == "depths")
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
  const auto isFree = [](const Scene& scene) { return scene.isOn("free_axis"); };
  const auto isTest = [](const Scene& scene) { return !scene.isOn("free_axis"); };
  const auto hasShapes = [](const Scene& scene) { return !showsVector(scene); };
  const NumberKind coordinate{"m", {-1000, 1000}, {-4, 4}};
  const ChoiceKind concave{{{"pieces", SatText::tr("Convex pieces")}, {"hull", SatText::tr("Convex hull")}}};

  LabSpec spec;
  spec.id = "sat";
  spec.title = SatText::tr("Separating axes");
  spec.summary = SatText::tr("Drag two shapes and watch their shadows.");
  spec.parameters = {
      {"all_axes", SatText::tr("All axes at once"), SwitchKind{}, false, true, isTest},
      {"spread", SatText::tr("Spread the axes out"), SwitchKind{}, true, true, hasShapes},
      {"bounding_boxes", SatText::tr("Bounding boxes"), SwitchKind{}, false, true, hasShapes},
      {"free_axis", SatText::tr("Free axis"), SwitchKind{}, false, true},
      {"axis_angle", SatText::tr("Axis angle"), NumberKind{"°", {-360, 360}, {-180, 180}}, 0.0, true, isFree},
      {"separating_line", SatText::tr("Separating line"), SwitchKind{}, true, false, hasShapes},
      {"push_out", SatText::tr("Push-out"), SwitchKind{}, true, false, isTest},
      {"by_axis", SatText::tr("One step for each axis"), SwitchKind{}, false, false, isTest},
      {"sight", SatText::tr("Sight along the side"), SwitchKind{}, false, false, hasShapes},
      {"voronoi", SatText::tr("Voronoi regions"), SwitchKind{}, false, false, hasShapes},
      {"concave", SatText::tr("Concave shape"), concave, std::string("pieces"), false, isTest},
      {"depth_chart", SatText::tr("Chart of depths"), SwitchKind{}, false, false, hasShapes},
      {"vector", SatText::tr("One vector only"), SwitchKind{}, false, false, isFree},
      {"vector_x", SatText::tr("Vector x"), coordinate, 3.0, false, showsVector},
      {"vector_y", SatText::tr("Vector y"), coordinate, 2.0, false, showsVector},
  };
  spec.addViews({{"depths", SatText::tr("Depth on each axis")}});
  spec.fewestBodies = 2;
  spec.mostBodies = 1'000;
  spec.defaultBodies = {plainBody("A", Box{{2.6, 1.7}}, {-1.25, -0.45}),
                        plainBody("B", Box{{1.8, 2.6}}, {1.35, 1.25}, 35)};
  return spec;
}

std::unique_ptr<Lab> startSat(const Scene& scene) {
  return std::make_unique<SatLab>(scene);
}

}  // namespace rebond
