#include "lessons/text/input_error.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/bounce/bounce_lab.h"
#include "views/labs/bounce/bounce_meanings.h"
#include "views/labs/bounce/bounce_setup.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

void checkBounce(const Scene& scene) {
  checkTickCount(scene.get(BounceKey::duration), scene.get(BounceKey::h));
  if (scene.get(BounceKey::walls) && scene.get(BounceKey::width) < 2.1 * scene.get(BounceKey::radius))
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
       {BounceKey::vx0.is(0.5), BounceKey::g.is(9.8), BounceKey::restitution.is(0.7),
        BounceKey::restSpeed.is(0.5), BounceKey::units.is("pixels")}},
      {"elastic",
       BounceText::tr("No loss of energy"),
       {BounceKey::height.is(5.0), BounceKey::restitution.is(1.0), BounceKey::h.is(1.0 / 30),
        BounceKey::duration.is(20.0), CommonKey::charts.is({"height", "energy"})}},
      {"slope",
       BounceText::tr("A slope, with friction"),
       {BounceKey::x0.is(4.5), BounceKey::vx0.is(0.0), BounceKey::slope.is(toRadians(20)),
        BounceKey::friction.is(0.1), BounceKey::restitution.is(0.6)}},
      {"paddle",
       BounceText::tr("A moving paddle"),
       {BounceKey::x0.is(3.0), BounceKey::vx0.is(0.0), BounceKey::height.is(3.0),
        BounceKey::paddle.is(true)}},
  };
}

}  // namespace

LabSpec describeBounce() {
  const Condition inPixels = when(BounceKey::units, {"pixels"});
  const std::vector<Option> methods{{"naive", nameOf(BallMethod::Naive).text},
                                    {"time-of-impact", nameOf(BallMethod::TimeOfImpact).text}};
  const std::vector<Option> charts{{"height", BounceText::tr("Height")},
                                   {"velocity", BounceText::tr("Velocity")},
                                   {"energy", BounceText::tr("Energy")},
                                   {"peaks", BounceText::tr("Peaks")}};
  const ChoiceKind responses{{{"bounce", BounceText::tr("Separate and bounce")},
                              {"stop", BounceText::tr("Separate and stop")},
                              {"no-separation", BounceText::tr("Bounce, no separation")}}};
  const NumberKind place{.unit = "m", .allowed = {-1e4, 1e4}, .slider = {0, 6}};
  const NumberKind velocity{.unit = "m/s", .allowed = {-1e3, 1e3}, .slider = {-10, 10}};

  LabSpec spec;
  spec.id = "bounce";
  spec.title = BounceText::tr("The bouncing ball");
  spec.summary = BounceText::tr("Drop a ball, and see what a game gets wrong at the ground.");
  spec.parameters = {
      NumberParameter{.key = BounceKey::restitution,
                      .label = BounceText::tr("Restitution e"),
                      .kind = {.allowed = {0, 1}, .slider = {0, 1}},
                      .byDefault = 0.8,
                      .rank = Rank::First,
                      .symbol = "e"},
      NumberParameter{
          .key = BounceKey::h,
          .label = BounceText::tr("Time step h"),
          .kind = {.unit = "s", .allowed = {1e-9, 10}, .slider = {0.001, 0.3}, .logarithmic = true},
          .byDefault = 1.0 / 60,
          .rank = Rank::First,
          .symbol = "h"},
      NumberParameter{.key = BounceKey::height,
                      .label = BounceText::tr("Height"),
                      .kind = {.unit = "m", .allowed = {0, 1e6}, .slider = {0, 6}},
                      .byDefault = 4.8,
                      .rank = Rank::First},
      ListParameter{.key = BounceKey::methods,
                    .label = BounceText::tr("Methods"),
                    .kind = {.options = methods, .mayBeEmpty = true},
                    .byDefault = {"naive", "time-of-impact"},
                    .rank = Rank::First},
      chartsParameter(charts, Rank::First, {"height", "peaks"}),
      insideParameter(Rank::First),
      ChoiceParameter{.key = BounceKey::follow,
                      .label = BounceText::tr("Code shown"),
                      .kind = {.options = methods},
                      .byDefault = "naive"},
      ChoiceParameter{.key = BounceKey::response,
                      .label = BounceText::tr("Response"),
                      .kind = responses,
                      .byDefault = "bounce"},
      NumberParameter{.key = BounceKey::restSpeed,
                      .label = BounceText::tr("Rest threshold"),
                      .kind = {.unit = "m/s", .allowed = {0, 1e3}, .slider = {0, 2}},
                      .byDefault = 0.0},
      NumberParameter{.key = BounceKey::friction,
                      .label = BounceText::tr("Friction μ"),
                      .kind = {.allowed = {0, 10}, .slider = {0, 1}},
                      .byDefault = 0.0},
      NumberParameter{.key = BounceKey::air,
                      .label = BounceText::tr("Drag k"),
                      .kind = {.unit = "s⁻¹", .allowed = {0, 100}, .slider = {0, 2}},
                      .byDefault = 0.0},
      NumberParameter{.key = BounceKey::g,
                      .label = BounceText::tr("Gravity g"),
                      .kind = {.unit = "m/s²", .allowed = {1e-3, 1e5}, .slider = {1, 25}},
                      .byDefault = 9.81},
      NumberParameter{.key = BounceKey::duration,
                      .label = BounceText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0, 1e5}, .slider = {0.5, 60}, .logarithmic = true},
                      .byDefault = 6.0},
      NumberParameter{
          .key = BounceKey::x0, .label = BounceText::tr("Initial x"), .kind = place, .byDefault = 0.6},
      NumberParameter{
          .key = BounceKey::vx0, .label = BounceText::tr("Initial vx"), .kind = velocity, .byDefault = 0.8},
      NumberParameter{
          .key = BounceKey::vy0, .label = BounceText::tr("Initial vy"), .kind = velocity, .byDefault = 0.0},
      NumberParameter{.key = BounceKey::radius,
                      .label = BounceText::tr("Radius"),
                      .kind = {.unit = "m", .allowed = {1e-3, 10}, .slider = {0.05, 0.5}},
                      .byDefault = 0.2},
      SwitchParameter{.key = BounceKey::walls, .label = BounceText::tr("Walls"), .byDefault = true},
      NumberParameter{.key = BounceKey::width,
                      .label = BounceText::tr("Width"),
                      .kind = {.unit = "m", .allowed = {0.1, 1e4}, .slider = {2, 12}},
                      .byDefault = 6.0,
                      .matters = when(BounceKey::walls)},
      NumberParameter{.key = BounceKey::slope,
                      .label = BounceText::tr("Slope"),
                      .kind = {.unit = "°", .allowed = {0, 45}, .slider = {0, 45}},
                      .byDefault = 0.0},
      NumberParameter{.key = BounceKey::slopeX,
                      .label = BounceText::tr("Foot of the slope"),
                      .kind = place,
                      .byDefault = 2.0},
      SwitchParameter{.key = BounceKey::paddle, .label = BounceText::tr("Paddle")},
      NumberParameter{.key = BounceKey::paddleSpeed,
                      .label = BounceText::tr("Paddle speed"),
                      .kind = {.unit = "m/s", .allowed = {0, 20}, .slider = {0, 5}},
                      .byDefault = 1.0,
                      .matters = when(BounceKey::paddle)},
      NumberParameter{.key = BounceKey::paddleStroke,
                      .label = BounceText::tr("Paddle stroke"),
                      .kind = {.unit = "m", .allowed = {0.05, 100}, .slider = {0.1, 3}},
                      .byDefault = 1.0,
                      .matters = when(BounceKey::paddle)},
      NumberParameter{.key = BounceKey::paddleWidth,
                      .label = BounceText::tr("Paddle width"),
                      .kind = {.unit = "m", .allowed = {0.01, 1e4}, .slider = {0.5, 6}},
                      .byDefault = 1.6,
                      .matters = when(BounceKey::paddle)},
      NumberParameter{.key = BounceKey::paddleX,
                      .label = BounceText::tr("Paddle x"),
                      .kind = place,
                      .byDefault = 3.0,
                      .matters = when(BounceKey::paddle)},
      NumberParameter{.key = BounceKey::paddleY,
                      .label = BounceText::tr("Paddle y"),
                      .kind = {.unit = "m", .allowed = {0.05, 1e4}, .slider = {0.1, 4}},
                      .byDefault = 0.4,
                      .matters = when(BounceKey::paddle)},
      SwitchParameter{.key = BounceKey::progressive, .label = BounceText::tr("Draw as time goes")},
      ChoiceParameter{.key = BounceKey::units,
                      .label = BounceText::tr("Readings"),
                      .kind = {.options = {{"metres", BounceText::tr("Metres")},
                                           {"pixels", BounceText::tr("Pixels, y down")}}},
                      .byDefault = "metres"},
      NumberParameter{
          .key = BounceKey::pixelsPerMetre,
          .label = BounceText::tr("Scale"),
          .kind = {.unit = "px/m", .allowed = {0.01, 1e5}, .slider = {10, 500}, .logarithmic = true},
          .byDefault = 100.0,
          .matters = inPixels},
      NumberParameter{.key = BounceKey::screenHeight,
                      .label = BounceText::tr("Screen height"),
                      .kind = {.unit = "m", .allowed = {0.1, 1e6}, .slider = {2, 12}},
                      .byDefault = 6.0,
                      .matters = inPixels},
  };
  spec.addViews(charts);
  spec.presets = presets();
  spec.checkScene = checkBounce;
  spec.script = bounceScript;
  spec.forDisplay = idsOf(BounceKey::follow, BounceKey::progressive, BounceKey::units,
                          BounceKey::pixelsPerMetre, BounceKey::screenHeight);
  spec.numerical = idsOf(BounceKey::h, BounceKey::methods);
  spec.meanings = withCommonMeanings(bounceMeanings);
  return spec;
}

}  // namespace rebond
