#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"
#include "views/labs/procedural/procedural_lab.h"
#include "views/labs/procedural/procedural_meanings.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

ChoiceKind demoChoice() {
  const auto option = [](const char* id, const QString& label, double seconds, const Choices& charts = {}) {
    return Option{id, label, {ProceduralKey::duration.is(seconds), CommonKey::charts.is(charts)}};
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
  const auto in = [](const char* demo) { return when(ProceduralKey::demo, {demo}); };
  const auto hasCorners = [](const Scene& scene) {
    return scene.get(ProceduralKey::demo) == "path" && scene.bodies.front().outline().radius == 0;
  };
  const ChoiceKind easings{{{"linear", DemoText::tr("No easing")},
                            {"in", DemoText::tr("Slow start")},
                            {"out", DemoText::tr("Slow end")},
                            {"in-out", DemoText::tr("Slow start and end")}}};
  const std::vector<Option> charts{
      {"x", "x"}, {"y", "y"}, {"angle", DemoText::tr("Angle")}, {"speed", DemoText::tr("Speed")}};
  const NumberKind place{.unit = "m", .allowed = {-1000, 1000}, .slider = {-5, 5}};
  const NumberKind spin{.unit = "°/s", .allowed = {-3600, 3600}, .slider = {-360, 360}};
  const NumberKind angle{.unit = "°", .allowed = {-720, 720}, .slider = {-180, 180}};
  const NumberKind factor{.allowed = {0.01, 100}, .slider = {0.2, 3}};

  LabSpec spec;
  spec.id = "procedural";
  spec.title = DemoText::tr("Procedural animation");
  spec.summary = DemoText::tr("Move things with formulas, paths and keyframes.");
  spec.parameters = {
      ChoiceParameter{.key = ProceduralKey::demo,
                      .label = DemoText::tr("Motion"),
                      .kind = demoChoice(),
                      .byDefault = "path",
                      .rank = Rank::First},
      NumberParameter{.key = ProceduralKey::pace,
                      .label = DemoText::tr("Speed"),
                      .kind = {.unit = "m/s", .allowed = {0.01, 100}, .slider = {0.2, 6}},
                      .byDefault = 2.0,
                      .rank = Rank::First,
                      .matters = when(ProceduralKey::demo, {"path", "sprites"})},
      SwitchParameter{.key = ProceduralKey::even,
                      .label = DemoText::tr("Even speed"),
                      .byDefault = true,
                      .rank = Rank::First,
                      .matters = hasCorners},
      SwitchParameter{.key = ProceduralKey::smooth,
                      .label = DemoText::tr("Smooth curve"),
                      .byDefault = true,
                      .rank = Rank::First,
                      .matters = hasCorners},
      NumberParameter{.key = ProceduralKey::pictureRate,
                      .label = DemoText::tr("Pictures a second"),
                      .kind = {.unit = "Hz", .allowed = {0, 60}, .slider = {0, 24}},
                      .byDefault = 8.0,
                      .rank = Rank::First,
                      .matters = in("sprites")},
      SwitchParameter{.key = ProceduralKey::parallax,
                      .label = DemoText::tr("Parallax"),
                      .byDefault = true,
                      .rank = Rank::First,
                      .matters = in("sprites")},
      NumberParameter{.key = ProceduralKey::omega,
                      .label = DemoText::tr("Angular speed ω"),
                      .kind = spin,
                      .byDefault = 90.0,
                      .rank = Rank::First,
                      .matters = in("spin")},
      NumberParameter{.key = ProceduralKey::pointX,
                      .label = DemoText::tr("P x"),
                      .kind = place,
                      .byDefault = 1.5,
                      .matters = in("spin")},
      NumberParameter{.key = ProceduralKey::pointY,
                      .label = DemoText::tr("P y"),
                      .kind = place,
                      .byDefault = 0.0,
                      .matters = in("spin")},
      NumberParameter{.key = ProceduralKey::parentOmega,
                      .label = DemoText::tr("Parent’s spin"),
                      .kind = spin,
                      .byDefault = 45.0,
                      .rank = Rank::First,
                      .matters = in("frames")},
      NumberParameter{.key = ProceduralKey::childOmega,
                      .label = DemoText::tr("Child’s spin"),
                      .kind = spin,
                      .byDefault = 180.0,
                      .rank = Rank::First,
                      .matters = in("frames")},
      NumberParameter{.key = ProceduralKey::arm,
                      .label = DemoText::tr("Arm"),
                      .kind = {.unit = "m", .allowed = {0.01, 100}, .slider = {0.5, 3}},
                      .byDefault = 2.0,
                      .rank = Rank::First,
                      .matters = in("frames")},
      NumberParameter{.key = ProceduralKey::parentX,
                      .label = DemoText::tr("Parent x"),
                      .kind = place,
                      .byDefault = 4.0,
                      .matters = in("frames")},
      NumberParameter{.key = ProceduralKey::parentY,
                      .label = DemoText::tr("Parent y"),
                      .kind = place,
                      .byDefault = 2.0,
                      .matters = in("frames")},
      ChoiceParameter{.key = ProceduralKey::order,
                      .label = DemoText::tr("Order"),
                      .kind = orderChoice(),
                      .byDefault = "srt",
                      .rank = Rank::First,
                      .matters = in("order")},
      NumberParameter{.key = ProceduralKey::rotation,
                      .label = DemoText::tr("Rotation"),
                      .kind = angle,
                      .byDefault = toRadians(60),
                      .rank = Rank::First,
                      .matters = in("order")},
      NumberParameter{.key = ProceduralKey::scaleX,
                      .label = DemoText::tr("Scale x"),
                      .kind = factor,
                      .byDefault = 1.8,
                      .rank = Rank::First,
                      .matters = in("order")},
      NumberParameter{.key = ProceduralKey::scaleY,
                      .label = DemoText::tr("Scale y"),
                      .kind = factor,
                      .byDefault = 1.0,
                      .rank = Rank::First,
                      .matters = in("order")},
      NumberParameter{.key = ProceduralKey::offsetX,
                      .label = DemoText::tr("Translation x"),
                      .kind = place,
                      .byDefault = 3.0,
                      .matters = in("order")},
      NumberParameter{.key = ProceduralKey::offsetY,
                      .label = DemoText::tr("Translation y"),
                      .kind = place,
                      .byDefault = 0.0,
                      .matters = in("order")},
      ChoiceParameter{.key = ProceduralKey::easing,
                      .label = DemoText::tr("Easing"),
                      .kind = easings,
                      .byDefault = "in-out",
                      .rank = Rank::First,
                      .matters = in("keyframes")},
      NumberParameter{.key = ProceduralKey::from,
                      .label = DemoText::tr("From"),
                      .kind = angle,
                      .byDefault = toRadians(150),
                      .rank = Rank::First,
                      .matters = in("turn")},
      NumberParameter{.key = ProceduralKey::to,
                      .label = DemoText::tr("To"),
                      .kind = angle,
                      .byDefault = toRadians(-150),
                      .rank = Rank::First,
                      .matters = in("turn")},
      SwitchParameter{.key = ProceduralKey::shortWay,
                      .label = DemoText::tr("By the short way"),
                      .rank = Rank::First,
                      .matters = in("turn")},
      NumberParameter{.key = ProceduralKey::wind,
                      .label = DemoText::tr("Wind"),
                      .kind = {.unit = "N/kg", .allowed = {-100, 100}, .slider = {-2, 2}},
                      .byDefault = -0.8,
                      .rank = Rank::First,
                      .matters = in("jumps")},
      insideParameter(Rank::First),
      chartsParameter(charts, Rank::UnderMore),
      SwitchParameter{.key = ProceduralKey::progressive, .label = DemoText::tr("Draw as time goes")},
      NumberParameter{.key = ProceduralKey::duration,
                      .label = DemoText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0.1, 600}, .slider = {1, 30}, .logarithmic = true},
                      .byDefault = 10.0}};
  constexpr std::array<Vec2, 4> keys{{{-4, 0}, {-1.5, 2}, {3, 2}, {4, 0}}};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const auto add = [&](NumberKey key, const QString& label, double metres) {
      spec.parameters.push_back(NumberParameter{.key = key,
                                                .label = label.arg(i + 1),
                                                .kind = place,
                                                .byDefault = metres,
                                                .matters = in("keyframes")});
    };
    add(ProceduralKey::keyframes.at(i).x, DemoText::tr("Key %1 x"), keys.at(i).x);
    add(ProceduralKey::keyframes.at(i).y, DemoText::tr("Key %1 y"), keys.at(i).y);
  }
  spec.opening = {CommonKey::charts.is({"speed"})};
  spec.addViews(charts);
  spec.fewestBodies = spec.mostBodies = 1;
  spec.defaultBodies = {plainBody(
      "A", Polygon{{{-3.5, -1.2}, {2.5, -1.4}, {3.6, 0}, {2.6, 1.4}, {0.4, 0.3}, {-1.6, 1.5}, {-3.2, 0.8}}},
      {})};
  spec.showsBodies = in("path");
  spec.forDisplay = idsOf(ProceduralKey::progressive);
  spec.meanings = withCommonMeanings(proceduralMeanings);
  return spec;
}

}  // namespace rebond
