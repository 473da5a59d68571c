#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

struct Settling {
  double velocity = notANumber;
  double timeConstant = notANumber;
};

Settling settlingOf(const System& system) {
  return std::visit(
      [](const auto& known) {
        if constexpr (requires { known.terminalVelocity(); })
          return Settling{known.terminalVelocity(), known.timeConstant()};
        return Settling{};
      },
      system);
}

QString stated(const QString& name, double value, const char* unit) {
  return name + unbroken(" = ") + measured({}, value, unit).text;
}

}  // namespace

void addFindings(const MotionView& view, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  const auto add = [&](const char* id, double number, const QString& unit, const QString& label) {
    frame.values.push_back(measured(id, number, unit));
    if (std::isfinite(number) && !label.isEmpty())
      frame.findings.push_back({label, frame.values.back().text});
  };
  const TrueFlight flight = setup.flight.value_or(TrueFlight{notANumber, {}, {0, notANumber, 0}, notANumber});
  add("range", flight.range, "m", MotionText::tr("Range"));
  add("apex", flight.apex.y, "m", MotionText::tr("Apex"));
  add("flight_time", flight.time, "s", MotionText::tr("Flight time"));

  const double period = periodOf(setup.system, setup.start);
  const auto* spring = std::get_if<Spring>(&setup.system);
  add("period", period, "s",
      spring && spring->damping > 0 ? MotionText::tr("Pseudo-period") : MotionText::tr("Period"));
  if (constexpr double day = 86'400; period > 2 * day)
    frame.findings.back().text = MotionText::tr("%1 days").arg(significant(period / day, 5));

  const Settling settling = settlingOf(setup.system);
  const bool isShown = setup.scene.get(IntegratorsKey::asymptote);
  add("terminal_velocity", settling.velocity, "m/s",
      isShown ? MotionText::tr("Terminal velocity") : QString());
  add("time_constant", settling.timeConstant, "s", isShown ? MotionText::tr("Time constant") : QString());
  const double rms = view.measured ? view.measured->rms : notANumber;
  frame.values.push_back(
      {"data_rms", rms,
       std::isfinite(rms) ? withUnit(significant(rms, 2), view.measured->unit) : fixed(rms, 0)});
}

void drawGround(const MotionView& view, Drawing& drawing) {
  const IntegratorsSetup& setup = view.setup;
  if (!hasGround(setup.scene))
    return;
  Bounds seen;
  for (const auto& [point, tag] : drawing.focus)
    seen.include(point);
  const Interval across = widened(seen.x, 1e3 * length(seen.size()));
  drawing.items.emplace(drawing.items.begin(), Area{rectangleOf({across, {-across.size(), 0}}),
                                                    {Role::Earth, Stroke::Line, Fill::Tint}});
  drawing.keepInView({seen.x.centre(), -0.03 * seen.y.size()});
  if (!setup.flight)
    return;
  const TrueFlight& flight = *setup.flight;
  const InSeries own(drawing, setup.nameOf(0));
  const AsAnswer answer(drawing);
  const Vec2 landing{drawing.toScale ? flight.landing.position.x : 0, 0};
  const Vec2 apex{drawing.toScale ? flight.apex.x : 0, flight.apex.y};
  const Tone tone = setup.nameOf(0).tone;
  if (apex.y > setup.start.position.y) {
    drawing.add(Path{{apex, {apex.x, 0}}, {tone, Stroke::Dotted}});
    drawing.add(Mark{apex, tone});
    drawing.addInView(
        {apex,
         view.isCompared ? measured({}, apex.y, "m").text : stated(MotionText::tr("apex"), apex.y, "m"),
         tone,
         {0, 1},
         Label::Kind::Plain});
  }
  drawing.add(Mark{landing, tone});
  if (view.isCompared) {
    drawing.add(
        Label{landing,
              drawing.toScale ? measured({}, flight.range, "m").text : measured({}, flight.time, "s").text,
              tone,
              {0, -1},
              Label::Kind::Plain});
    return;
  }
  if (drawing.toScale)
    drawing.add(Path{{{setup.start.position.x, 0}, landing}, {tone, Stroke::Line}});
  const QString time = stated(MotionText::tr("flight time"), flight.time, "s");
  drawing.addInView(
      {{drawing.toScale ? (setup.start.position.x + landing.x) / 2 : 0, 0},
       flight.range > 0 ? stated(MotionText::tr("range"), flight.range, "m") + '\n' + time : time,
       tone,
       {0, -1},
       Label::Kind::Plain});
}

void markTerminalVelocity(const MotionView& view, Chart& chart) {
  const IntegratorsSetup& setup = view.setup;
  const auto [velocity, timeConstant] = settlingOf(setup.system);
  if (!setup.scene.get(IntegratorsKey::asymptote) || setup.component != Component::Y ||
      !std::isfinite(velocity))
    return;
  Plot& plot = chart.plot;
  Interval range = plot.y.range;
  range.include(velocity);
  // A limit that the run comes nowhere near would flatten its curves.
  if (range.size() > 4 * plot.y.range.size()) {
    plot.notes.push_back(
        {stated(MotionText::tr("terminal velocity"), velocity, "m/s"), Role::Ink, {true, {"exact"}}});
    return;
  }
  plot.y.range = united(plot.y.range, widened(Interval{velocity, velocity}, 0.2 * range.size()));
  const Tone tone = setup.nameOf(0).tone;
  const auto add = [&](Primitive primitive) {
    chart.construction.emplace_back(std::move(primitive), Tag{true, {"exact"}});
  };
  const Vec2 start{static_cast<double>(setup.heldTicks) * setup.h, setup.start.velocity.y};
  const Vec2 beyond{0, velocity < start.y ? -1.0 : 1.0};
  add(Path{{{0, velocity}, {1e3 * plot.x.range.max, velocity}}, {tone, Stroke::Dotted}});
  add(Label{{plot.x.range.at(0.75), velocity},
            stated(MotionText::tr("terminal velocity"), velocity, "m/s"),
            tone,
            beyond,
            Label::Kind::Plain});
  // Under quadratic drag, only the tangent of a fall from rest meets the asymptote at the time constant.
  const Vec2 meeting{start.x + timeConstant, velocity};
  if (!plot.x.range.contains(meeting.x) || (setup.is<QuadraticDrag>() && setup.start.velocity != Vec3{}))
    return;
  add(Path{{start, meeting}, {tone, Stroke::Hair}});
  add(Mark{meeting, tone});
  add(Label{meeting, stated("τ", timeConstant, "s"), tone, beyond, Label::Kind::Plain});
}

}  // namespace rebond
