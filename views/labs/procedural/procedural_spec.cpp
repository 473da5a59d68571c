#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_lab.h"

namespace rebond {
namespace {

ChoiceKind demoChoice() {
  const auto option = [](const char* id, const QString& label, double seconds, const Choices& charts = {}) {
    return Option{id, label, {{"duration", seconds}, {"charts", charts}}};
  };
  return {{option("sprites", DemoText::tr("Sprites and scrolling"), 8),
           option("spin", DemoText::tr("Spinning"), 8, {"x"}),
           option("path", DemoText::tr("Following a path"), 10, {"speed"}),
           option("frames", DemoText::tr("Parent and child"), 8),
           option("order", DemoText::tr("Order of operations"), 6),
           option("keyframes", DemoText::tr("Keyframes"), 6, {"speed"}),
           option("turn", DemoText::tr("Turning"), 4),
           option("jumps", DemoText::tr("Formula or forces"), 2)}};
}

ChoiceKind orderChoice() {
  return {{{"srt", DemoText::tr("Scale, rotate, translate")},
           {"str", DemoText::tr("Scale, translate, rotate")},
           {"rst", DemoText::tr("Rotate, scale, translate")},
           {"rts", DemoText::tr("Rotate, translate, scale")},
           {"tsr", DemoText::tr("Translate, scale, rotate")},
           {"trs", DemoText::tr("Translate, rotate, scale")}}};
}

}  // namespace

LabSpec describeProcedural() {
  const auto in = [](const char* demo) { return when("demo", {demo}); };
  const auto hasCorners = [](const Scene& scene) {
    return scene.choice("demo") == "path" && scene.bodies.front().outline().radius == 0;
  };
  const ChoiceKind easings{{{"linear", DemoText::tr("No easing")},
                            {"in", DemoText::tr("Slow start")},
                            {"out", DemoText::tr("Slow end")},
                            {"in-out", DemoText::tr("Slow start and end")}}};
  const std::vector<Option> charts{
      {"x", "x"}, {"y", "y"}, {"angle", DemoText::tr("Angle")}, {"speed", DemoText::tr("Speed")}};
  const NumberKind place{"m", {-1000, 1000}, {-5, 5}};
  const NumberKind spin{"°/s", {-3600, 3600}, {-360, 360}};
  const NumberKind angle{"°", {-720, 720}, {-180, 180}};
  const NumberKind factor{"", {0.01, 100}, {0.2, 3}};

  LabSpec spec;
  spec.id = "procedural";
  spec.title = DemoText::tr("Procedural animation");
  spec.summary = DemoText::tr("Move things with formulas, paths and keyframes.");
  spec.parameters = {
      {"demo", DemoText::tr("Motion"), demoChoice(), std::string("path"), true},
      {"pace", DemoText::tr("Speed"), NumberKind{"m/s", {0.01, 100}, {0.2, 6}}, 2.0, true,
       when("demo", {"path", "sprites"})},
      {"even", DemoText::tr("Even speed"), SwitchKind{}, true, true, hasCorners},
      {"smooth", DemoText::tr("Smooth curve"), SwitchKind{}, true, true, hasCorners},
      {"picture_rate", DemoText::tr("Pictures a second"), NumberKind{"Hz", {0, 60}, {0, 24}}, 8.0, true,
       in("sprites")},
      {"parallax", DemoText::tr("Parallax"), SwitchKind{}, true, true, in("sprites")},
      {"omega", DemoText::tr("Angular speed ω"), spin, 90.0, true, in("spin")},
      {"point_x", DemoText::tr("P x"), place, 1.5, false, in("spin")},
      {"point_y", DemoText::tr("P y"), place, 0.0, false, in("spin")},
      {"parent_omega", DemoText::tr("Parent’s spin"), spin, 45.0, true, in("frames")},
      {"child_omega", DemoText::tr("Child’s spin"), spin, 180.0, true, in("frames")},
      {"arm", DemoText::tr("Arm"), NumberKind{"m", {0.01, 100}, {0.5, 3}}, 2.0, true, in("frames")},
      {"parent_x", DemoText::tr("Parent x"), place, 4.0, false, in("frames")},
      {"parent_y", DemoText::tr("Parent y"), place, 2.0, false, in("frames")},
      {"order", DemoText::tr("Order"), orderChoice(), std::string("srt"), true, in("order")},
      {"rotation", DemoText::tr("Rotation"), angle, toRadians(60), true, in("order")},
      {"scale_x", DemoText::tr("Scale x"), factor, 1.8, true, in("order")},
      {"scale_y", DemoText::tr("Scale y"), factor, 1.0, true, in("order")},
      {"offset_x", DemoText::tr("Translation x"), place, 3.0, false, in("order")},
      {"offset_y", DemoText::tr("Translation y"), place, 0.0, false, in("order")},
      {"easing", DemoText::tr("Easing"), easings, std::string("in-out"), true, in("keyframes")},
      {"from", DemoText::tr("From"), angle, toRadians(150), true, in("turn")},
      {"to", DemoText::tr("To"), angle, toRadians(-150), true, in("turn")},
      {"short_way", DemoText::tr("By the short way"), SwitchKind{}, false, true, in("turn")},
      {"wind", DemoText::tr("Wind"), NumberKind{"N/kg", {-100, 100}, {-2, 2}}, -0.8, true, in("jumps")},
      insideParameter(Rank::First),
      chartsParameter(charts, Rank::UnderMore),
      {"progressive", DemoText::tr("Draw as time goes"), SwitchKind{}, false},
      {"duration", DemoText::tr("Duration"), NumberKind{"s", {0.1, 600}, {1, 30}, true}, 10.0}};
  constexpr std::array<Vec2, 4> keys{{{-4, 0}, {-1.5, 2}, {3, 2}, {4, 0}}};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::string id = "key" + std::to_string(i + 1);
    spec.parameters.push_back(
        {id + "_x", DemoText::tr("Key %1 x").arg(i + 1), place, keys.at(i).x, false, in("keyframes")});
    spec.parameters.push_back(
        {id + "_y", DemoText::tr("Key %1 y").arg(i + 1), place, keys.at(i).y, false, in("keyframes")});
  }
  spec.opening = {{"charts", Choices{"speed"}}};
  spec.addViews(charts);
  spec.fewestBodies = spec.mostBodies = 1;
  spec.defaultBodies = {plainBody(
      "A", Polygon{{{-3.5, -1.2}, {2.5, -1.4}, {3.6, 0}, {2.6, 1.4}, {0.4, 0.3}, {-1.6, 1.5}, {-3.2, 0.8}}},
      {})};
  spec.showsBodies = in("path");
  return spec;
}

}  // namespace rebond
