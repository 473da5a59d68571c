#include "lessons/format/input_error.h"
#include "views/labs/bounce/bounce_lab.h"
#include "views/labs/bounce/drop.h"

namespace rebond {
namespace {

void checkDrop(const Scene& scene) {
  checkStepCount(scene.number("duration"), scene.number("h"));
  if (scene.isOn("walls") && scene.number("width") < 2.1 * scene.number("radius"))
    throw InputError(BounceText::tr("The ball does not fit between the walls. Raise width or lower radius."));
  for (const Surface& surface : courtOf(scene).fixed) {
    if (surface.clearance(startOf(scene).position) < -1e-9)
      throw InputError(
          BounceText::tr("The ball would start inside a wall or the slope. Change x0 or height."));
  }
}

std::vector<Option> presets() {
  return {
      {"drop", BounceText::tr("A plain drop")},
      {"tutorial",
       BounceText::tr("The tutorial ball"),
       {{"vx0", 0.5},
        {"g", 9.8},
        {"restitution", 0.7},
        {"rest_speed", 0.5},
        {"units", std::string("pixels")}}},
      {"elastic",
       BounceText::tr("No loss of energy"),
       {{"height", 5.0},
        {"restitution", 1.0},
        {"h", 1.0 / 30},
        {"duration", 20.0},
        {"charts", Choices{"height", "energy"}}}},
      {"slope",
       BounceText::tr("A slope, with friction"),
       {{"x0", 4.5}, {"vx0", 0.0}, {"slope", toRadians(20)}, {"friction", 0.1}, {"restitution", 0.6}}},
      {"paddle",
       BounceText::tr("A moving paddle"),
       {{"x0", 3.0}, {"vx0", 0.0}, {"height", 3.0}, {"paddle", true}}},
  };
}

}  // namespace

LabSpec describeBounce() {
  const Condition inPixels = when("units", {"pixels"});
  const std::vector<Option> methods{{"naive", nameOf(BallMethod::Naive).text},
                                    {"time-of-impact", nameOf(BallMethod::TimeOfImpact).text}};
  const std::vector<Option> charts{{"height", BounceText::tr("Height")},
                                   {"velocity", BounceText::tr("Velocity")},
                                   {"energy", BounceText::tr("Energy")},
                                   {"peaks", BounceText::tr("Peaks")}};
  const ChoiceKind responses{{{"bounce", BounceText::tr("Separate and bounce")},
                              {"stop", BounceText::tr("Separate and stop")},
                              {"no-separation", BounceText::tr("Bounce, no separation")}}};
  const NumberKind place{"m", {-1e4, 1e4}, {0, 6}};
  const NumberKind velocity{"m/s", {-1e3, 1e3}, {-10, 10}};

  LabSpec spec;
  spec.id = "bounce";
  spec.title = BounceText::tr("The bouncing ball");
  spec.summary = BounceText::tr("Drop a ball, and see what a game gets wrong at the ground.");
  spec.parameters = {
      {"restitution", BounceText::tr("Restitution e"), NumberKind{"", {0, 1}, {0, 1}}, 0.8, true},
      {"h", BounceText::tr("Step h"), NumberKind{"s", {1e-9, 10}, {0.001, 0.3}, true}, 1.0 / 60, true},
      {"height", BounceText::tr("Height"), NumberKind{"m", {0, 1e6}, {0, 6}}, 4.8, true},
      {"methods", BounceText::tr("Methods"), ChoiceKind{methods, true, true},
       Choices{"naive", "time-of-impact"}, true},
      chartsParameter(charts, Rank::First, {"height", "peaks"}),
      insideParameter(Rank::First),
      {"follow", BounceText::tr("Code shown"), ChoiceKind{methods}, std::string("naive")},
      {"response", BounceText::tr("Response"), responses, std::string("bounce")},
      {"rest_speed", BounceText::tr("Rest threshold"), NumberKind{"m/s", {0, 1e3}, {0, 2}}, 0.0},
      {"friction", BounceText::tr("Friction μ"), NumberKind{"", {0, 10}, {0, 1}}, 0.0},
      {"air", BounceText::tr("Drag k"), NumberKind{"s⁻¹", {0, 100}, {0, 2}}, 0.0},
      {"g", BounceText::tr("Gravity g"), NumberKind{"m/s²", {1e-3, 1e5}, {1, 25}}, 9.81},
      {"duration", BounceText::tr("Duration"), NumberKind{"s", {0, 1e5}, {0.5, 60}, true}, 6.0},
      {"x0", BounceText::tr("Initial x"), place, 0.6},
      {"vx0", BounceText::tr("Initial vx"), velocity, 0.8},
      {"vy0", BounceText::tr("Initial vy"), velocity, 0.0},
      {"radius", BounceText::tr("Radius"), NumberKind{"m", {1e-3, 10}, {0.05, 0.5}}, 0.2},
      {"walls", BounceText::tr("Walls"), SwitchKind{}, true},
      {"width", BounceText::tr("Width"), NumberKind{"m", {0.1, 1e4}, {2, 12}}, 6.0, false, when("walls")},
      {"slope", BounceText::tr("Slope"), NumberKind{"°", {0, 45}, {0, 45}}, 0.0},
      {"slope_x", BounceText::tr("Foot of the slope"), place, 2.0},
      {"paddle", BounceText::tr("Paddle"), SwitchKind{}, false},
      {"paddle_speed", BounceText::tr("Paddle speed"), NumberKind{"m/s", {0, 20}, {0, 5}}, 1.0, false,
       when("paddle")},
      {"paddle_stroke", BounceText::tr("Paddle stroke"), NumberKind{"m", {0.05, 100}, {0.1, 3}}, 1.0, false,
       when("paddle")},
      {"paddle_width", BounceText::tr("Paddle width"), NumberKind{"m", {0.01, 1e4}, {0.5, 6}}, 1.6, false,
       when("paddle")},
      {"paddle_x", BounceText::tr("Paddle x"), place, 3.0, false, when("paddle")},
      {"paddle_y", BounceText::tr("Paddle y"), NumberKind{"m", {0.05, 1e4}, {0.1, 4}}, 0.4, false,
       when("paddle")},
      {"progressive", BounceText::tr("Draw as time goes"), SwitchKind{}, false},
      {"units", BounceText::tr("Readings"),
       ChoiceKind{{{"metres", BounceText::tr("Metres")}, {"pixels", BounceText::tr("Pixels, y down")}}},
       std::string("metres")},
      {"pixels_per_metre", BounceText::tr("Scale"), NumberKind{"px/m", {0.01, 1e5}, {10, 500}, true}, 100.0,
       false, inPixels},
      {"screen_height", BounceText::tr("Screen height"), NumberKind{"m", {0.1, 1e6}, {2, 12}}, 6.0, false,
       inPixels},
  };
  spec.addViews(charts);
  spec.presets = presets();
  spec.checkScene = checkDrop;
  spec.script = dropScript;
  return spec;
}

}  // namespace rebond
