#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

using StepRecorder = Recorder<SlopeTaken, PositionUpdated, VelocityUpdated, StateUpdated, SlopeRead,
                              ValueUpdated, StepReturned>;

QString tickCaption(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  const int steps = static_cast<int>(view.now.ticks());
  if (view.now.isHeld())
    return MotionText::tr("The hand cancels the weight: the forces add up to zero, and nothing moves.");
  if (setup.followed == 0 && !view.hasDiverged(0))
    return MotionText::tr("The solution follows the slope at every point: here y′ = %1.")
        .arg(significant(view.now.truth().velocity.y));
  if (steps == 0)
    return MotionText::tr("At t = 0, every method starts from the true state.");
  if (view.hasDiverged(0))
    return lostTruthText(view.now.referenceStoppedAt());
  std::size_t track = setup.followed;
  for (std::size_t other = 1; other < setup.tracks(); ++other)
    track = view.hasDiverged(other) ? other : track;
  const QString name = setup.nameOf(track).text;
  if (view.hasDiverged(track))
    return MotionText::tr("%1 has diverged: its numbers have grown past what a computer can hold.").arg(name);

  if (setup.is<FirstOrder>())
    return MotionText::tr("%1 is off by %2 after %n step(s).", nullptr, steps)
        .arg(name, measured({}, std::abs(view.errorOf(track)), {}).text);
  if ((view.hasLanded(track) || view.hasLanded(0)) &&
      std::max(setup.landsAt[0], setup.landsAt[track]) < infinity)
    return MotionText::tr("The true flight ends at t = %1. %2 lands at t = %3.")
        .arg(measured({}, setup.landsAt[0], "s").text, name, measured({}, setup.landsAt[track], "s").text);

  const double ratio = energyOf(setup.system, view.stateOf(track)) / energyOf(setup.system, setup.start);
  const auto* spring = std::get_if<Spring>(&setup.system);
  if (spring && spring->damping == 0 && std::isfinite(ratio) && std::abs(ratio - 1) >= 0.05)
    return MotionText::tr("%1 has multiplied the energy by %2 in %n step(s).", nullptr, steps)
        .arg(name, significant(ratio, 3));
  // The caption speaks of what is charted.
  const bool ofVelocity = setup.scene.get(CommonKey::charts) == Choices{"velocity"};
  const auto quantity = ofVelocity ? &State::velocity : &State::position;
  const Vec3 truth = view.now.truth().*quantity;
  const double error = length(view.stateOf(track).*quantity - truth);
  if (hasClosedForm(setup.system) &&
      error <= 1e-12 * std::max(length(truth), length(setup.start.*quantity))) {
    return (ofVelocity ? MotionText::tr("%1 gives the exact velocity after %n step(s), to within rounding.",
                                        nullptr, steps)
                       : MotionText::tr("%1 gives the exact position after %n step(s), to within rounding.",
                                        nullptr, steps))
        .arg(name);
  }
  return (ofVelocity ? MotionText::tr("%1 is off by %2 in velocity after %n step(s).", nullptr, steps)
                     : MotionText::tr("%1 is off by %2 in position after %n step(s).", nullptr, steps))
      .arg(name,
           withUnit(significant(error), setup.unit(ofVelocity ? Quantity::Velocity : Quantity::Position)));
}

/// Trial states may lie beyond every curve. The charts make room for them, the same for the whole step.
void makeRoomForTrials(const StepRecorder& recorder, Component component, Frame& frame) {
  for (Chart& chart : frame.charts) {
    const Interval before = chart.plot.y.range;
    for (const auto& line : recorder.entries()) {
      const auto* taken = line.as<SlopeTaken>();
      if (!taken || (chart.view != "position" && chart.view != "velocity"))
        continue;
      const double value = (chart.view == "position" ? taken->at.position : taken->at.velocity)[component];
      if (widened(before, before.size()).contains(value))
        chart.plot.y.range =
            united(chart.plot.y.range, widened(Interval{value, value}, 0.16 * before.size()));
    }
  }
}

/// Tells and draws the lines of one step, along the charted component.
class StepTeller {
 public:
  StepTeller(const MotionView& view, Frame& frame)
      : setup_(view.setup),
        frame_(frame),
        before_(view.stateOf(setup_.followed)),
        t_(view.now.time()),
        name_(setup_.nameOf(setup_.followed)),
        method_(setup_.methods[setup_.followed - 1]) {}

  /// Earlier lines stay drawn, more quietly. `progress` runs from 0 to 1 for the line in hand.
  void tell(const StepRecorder::Event& event, bool isCurrent, double progress) {
    isCurrent_ = isCurrent;
    progress_ = isCurrent ? progress : 1;
    frame_.caption = std::visit([this](const auto& line) { return told(line); }, event);
  }

 private:
  double along(Vec3 vector) const { return vector[setup_.component]; }
  bool isRungeKutta() const { return method_ >= Method::Midpoint; }

  void draw(Quantity quantity, const Primitive& primitive) const {
    const auto chart = std::ranges::find(
        frame_.charts, QString(quantity == Quantity::Position ? "position" : "velocity"), &Chart::view);
    if (chart != frame_.charts.end())
      chart->construction.emplace_back(primitive, Tag{.isAnswer = true, .series = {name_.id}});
  }

  void drawSlope(Quantity quantity, Vec2 at, double slope, const QString& name) const {
    if (!isFinite(at) || !std::isfinite(slope))
      return;
    const Vec2 half = 0.3 * setup_.h * Vec2{1, slope};
    draw(quantity, Path{{at - half, at + half}, {isCurrent_ ? Role::Ink : Role::Muted, Stroke::Bold}});
    draw(quantity, Mark{at, isCurrent_ ? Role::Ink : Role::Muted});
    draw(quantity, Label{at, name, Role::Ink, {0, 1}, isCurrent_ ? Label::Kind::Strong : Label::Kind::Plain});
  }

  /// The move along a slope, with the triangle of h and the change.
  QString moved(Quantity quantity, Vec3 slope, Vec3 result, const QString& slopeName) const {
    const Vec2 from{t_, along(quantity == Quantity::Position ? before_.position : before_.velocity)};
    const Vec2 to{t_ + setup_.h, along(result)};
    if (isFinite(from) && isFinite(to)) {
      draw(quantity, Path{{from, {to.x, from.y}, to}, {Role::Muted, Stroke::Dotted}});
      draw(quantity, Arrow{from, lerp(from, to, progress_), {name_.tone, Stroke::Bold}});
      if (isCurrent_) {
        draw(quantity, Label{{t_ + setup_.h / 2, from.y},
                             "h",
                             Role::Ink,
                             {0, to.y > from.y ? -1.0 : 1.0},
                             Label::Kind::Plain});
        draw(quantity, Label{{to.x, (from.y + to.y) / 2}, "h × " + slopeName, name_.tone, {1, 0}});
      }
    }
    const bool isExact = significant(to.y) == significant(to.y, 12);
    return unbroken("%1 + %2 × %3 %4 %5")
        .arg(significant(from.y), fractionOrDecimal(setup_.h, 4), asOperand(significant(along(slope))),
             isExact ? "=" : "≈", withUnit(significant(to.y), setup_.unit(quantity)));
  }

  QString told(const SlopeTaken& taken) {
    const double t = t_ + taken.fraction * setup_.h;
    const QString index = subscriptDigits(++slopes_);
    const QString acceleration =
        withUnit(significant(along(taken.acceleration)), setup_.unit(Quantity::Velocity) + "²");
    QString name = method_ == Method::Verlet ? 'a' + index : "a";
    if (isRungeKutta()) {
      name = 'k' + index;
      drawSlope(Quantity::Position, {t, along(taken.at.position)}, along(taken.at.velocity), name);
    }
    drawSlope(Quantity::Velocity, {t, along(taken.at.velocity)}, along(taken.acceleration), name);
    if (!isRungeKutta())
      return (taken.fraction == 0 ? MotionText::tr("The forces give the acceleration: %1 = %2.")
                                  : MotionText::tr("At the new position, the forces give %1 = %2."))
          .arg(name, acceleration);
    QString sentence = MotionText::tr("Halfway through the step, the trial slopes %1 are %2 and %3.");
    if (taken.fraction != 0.5)
      sentence = taken.fraction == 0
                     ? MotionText::tr("At the start of the step, the slopes %1 are %2 and %3.")
                     : MotionText::tr("At the end of the step, the trial slopes %1 are %2 and %3.");
    return sentence.arg(
        name, withUnit(significant(along(taken.at.velocity)), setup_.unit(Quantity::Velocity)), acceleration);
  }

  QString told(const PositionUpdated& update) const {
    const QString sum = moved(Quantity::Position, update.slope, update.position,
                              method_ == Method::Verlet ? "(v + h a₁ / 2)" : "v");
    QString sentence = MotionText::tr("The position follows the old velocity: %1 = %2.");
    if (method_ != Method::Euler)
      sentence = method_ == Method::Verlet
                     ? MotionText::tr("The position follows the velocity expected at mid-step: %1 = %2.")
                     : MotionText::tr("The position follows the new velocity: %1 = %2.");
    return sentence.arg(setup_.symbol(Quantity::Position), sum);
  }

  QString told(const VelocityUpdated& update) const {
    const bool isMean = method_ == Method::Verlet;
    return (isMean ? MotionText::tr("The velocity follows the mean of the two accelerations: %1 = %2.")
                   : MotionText::tr("The velocity follows the acceleration: %1 = %2."))
        .arg(setup_.symbol(Quantity::Velocity),
             moved(Quantity::Velocity, update.slope, update.velocity, isMean ? "(a₁ + a₂) / 2" : "a"));
  }

  QString told(const StateUpdated& update) const {
    const QString slope = method_ == Method::Midpoint ? "k₂" : MotionText::tr("mean");
    moved(Quantity::Velocity, update.slope.acceleration, update.state.velocity, slope);
    return (method_ == Method::Midpoint
                ? MotionText::tr("The whole step follows the mid-step slope: %1 = %2.")
                : MotionText::tr("The whole step follows the weighted mean of the four slopes: %1 = %2."))
        .arg(setup_.symbol(Quantity::Position),
             moved(Quantity::Position, update.slope.velocity, update.state.position, slope));
  }

  QString told(const SlopeRead& read) {
    const QString name = method_ == Method::Euler ? "k" : 'k' + subscriptDigits(++slopes_);
    const Vec2 at{t_ + read.fraction * setup_.h, read.y};
    drawSlope(Quantity::Position, at, read.slope, name);
    return MotionText::tr("At t = %1 and y = %2, the equation gives the slope %3 = %4.")
        .arg(significant(at.x), significant(at.y), name, significant(read.slope));
  }

  QString told(const ValueUpdated& update) const {
    const QString slope =
        method_ == Method::Rk4 ? MotionText::tr("mean") : QString(method_ == Method::Euler ? "k" : "k₂");
    return (method_ == Method::Rk4
                ? MotionText::tr("The whole step follows the weighted mean of the four slopes: %1 = %2.")
                : MotionText::tr("The whole step follows that slope: %1 = %2."))
        .arg("y", moved(Quantity::Position, {0, update.slope, 0}, {0, update.y, 0}, slope));
  }

  QString told(const StepReturned& /*returned*/) const { return frame_.caption; }

  const IntegratorsSetup& setup_;
  Frame& frame_;
  State before_;
  double t_;
  SeriesName name_;
  Method method_;
  std::size_t slopes_ = 0;
  bool isCurrent_ = false;
  double progress_ = 1;
};

}  // namespace

void narrateStep(const MotionView& view, const Cue& cue, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  StepRecorder recorder;
  view.now.rehearse(setup.followed > 0 ? view.now.runners()[setup.followed - 1] : Comparison::Runner{},
                    recorder);
  const auto& lines = recorder.entries();

  // Step 0 rests on a tick, where the method has just returned. Steps from 1 run the lines of the next tick.
  const bool goesInside = setup.scene.get(CommonKey::inside) && !view.now.isHeld() &&
                          view.now.ticks() < setup.ticks && setup.followed > 0 &&
                          !view.hasDiverged(setup.followed) && !view.hasLanded(setup.followed);
  frame.traceStepCount = goesInside ? static_cast<int>(lines.size()) : 1;
  frame.traceStep = std::min(cue.traceStep, frame.traceStepCount - 1);
  if (frame.traceStep == 0) {
    frame.source = (view.now.ticks() == 0 ? lines.front() : lines.back()).source;
    frame.caption = tickCaption(view);
    return;
  }
  frame.source = lines[frame.traceStep - 1].source;
  makeRoomForTrials(recorder, setup.component, frame);
  StepTeller teller(view, frame);
  for (int line = 0; line < frame.traceStep; ++line)
    teller.tell(lines[line].event, line == frame.traceStep - 1, cue.progress);
}

}  // namespace rebond
