#include "lessons/text/numbers.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/bounce/bounce_setup.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

using BallRecorder =
    Recorder<BallAccelerated, BallMoved, BallSank, BallSeparated, BallResponded, ImpactBall::Found>;

QString restingCaption(const BounceView& view) {
  const BounceSetup& setup = view.setup;
  const BallMethod method = setup.subject();
  const Ball& ball = view.balls[method];
  const QString name = nameOf(method).text;
  if (!isFinite(ball.position))
    return BounceText::tr("%1: the motion can no longer be followed.").arg(name);
  if (ball.restTime)
    return BounceText::tr("%1: the ball stopped bouncing at t = %2.")
        .arg(name, withUnit(significant(*ball.restTime), "s"));
  if (ball.position.y < -1e-9)
    return BounceText::tr("%1: the ball is %2 deep in the ground.")
        .arg(name, setup.distanceText(-ball.position.y));
  if (ball.peaks.empty())
    return BounceText::tr("%1: the ball is %2 above the ground.")
        .arg(name, setup.distanceText(ball.position.y));
  if (ball.peaks.size() == Ball::mostPeaks)
    return BounceText::tr("%1: %2 bounces so far, and it has not stopped.")
        .arg(name, QString::number(ball.bounces));
  return BounceText::tr("%1: peak %2 reached %3.")
      .arg(name, QString::number(ball.peaks.size()), setup.distanceText(ball.peaks.back()));
}

/// Tells and draws one line of a step.
class LineTeller {
 public:
  LineTeller(const BounceSetup& setup, Drawing& drawing) : setup_(setup), drawing_(drawing) {}

  QString operator()(const BallAccelerated& line) const {
    const Vec2 v = setup_.usesPixels() ? Vec2{line.velocity.x, -line.velocity.y} : line.velocity;
    return BounceText::tr("The forces change the velocity to %1.")
        .arg(tupleText({setup_.distanceText(v.x, "/s"), setup_.distanceText(v.y, "/s")}));
  }
  QString operator()(const BallMoved& line) const {
    ghost(line.position);
    return BounceText::tr("The ball moves on for %1.").arg(milliseconds(line.time));
  }
  QString operator()(const BallSank& line) const {
    ghost(line.position, Role::Overlap);
    return BounceText::tr("It is found %1 inside the surface: the impact has already happened.")
        .arg(setup_.distanceText(line.depth));
  }
  QString operator()(const BallSeparated& line) const {
    ghost(line.position);
    return BounceText::tr("It is pushed back out by %1, with its velocity unchanged.")
        .arg(setup_.distanceText(line.depth));
  }
  QString operator()(const ImpactBall::Found& line) const {
    using Kind = ImpactBall::Event::Kind;
    if (line.event.kind == Kind::None)
      return BounceText::tr("It meets nothing in the next %1.").arg(milliseconds(line.event.time));
    if (line.event.kind == Kind::Impact)
      return BounceText::tr("The next impact is due in %1, before the step ends.")
          .arg(milliseconds(line.event.time));
    return (line.event.kind == Kind::SlideEnds ? BounceText::tr("Friction will end its slide in %1.")
                                               : BounceText::tr("It will leave the paddle in %1."))
        .arg(milliseconds(line.event.time));
  }
  QString operator()(const BallResponded& line) const {
    const Vec2 centre = ghost(line.position);
    const double fastest = std::max(length(line.before), length(line.after));
    if (fastest > 1e-6) {
      const double reach = 8 * setup_.scene.get(BounceKey::radius);
      const double scale = reach / fastest;
      const Vec2 normal = line.surface.normal;
      drawing_.add(Arrow{centre, centre + 1.1 * reach * normal, {Role::Ink, Stroke::Hair}});
      drawing_.add(Label{centre + 1.1 * reach * normal, BounceText::tr("normal"), Role::Ink, normal,
                         Label::Kind::Plain});
      // Each velocity with its two parts: along the surface, then on the normal.
      for (const auto& [arrow, role] : {std::pair(-scale * line.before, Role::Acceleration),
                                        std::pair(scale * line.after, Role::Velocity)})
        drawing_.add(Path{{centre, centre + arrow - dot(arrow, normal) * normal, centre + arrow},
                          {role, Stroke::Dotted}});
      drawing_.add(Arrow{centre - scale * line.before, centre, {Role::Acceleration, Stroke::Bold}});
      drawing_.add(Arrow{centre, centre + scale * line.after, {Role::Velocity, Stroke::Bold}});
      drawing_.add(Label{centre - scale * line.before, BounceText::tr("before"), Role::Acceleration,
                         -line.before, Label::Kind::Plain});
      drawing_.add(Label{centre + scale * line.after, BounceText::tr("after"), Role::Velocity, line.after,
                         Label::Kind::Plain});
    }
    const Vec2 tangent = perpendicular(line.surface.normal);
    const auto speed = [&](double value) { return setup_.distanceText(value, "/s"); };
    const QString slideBefore = speed(std::abs(dot(line.before, tangent)));
    const QString slideAfter = speed(std::abs(dot(line.after, tangent)));
    return BounceText::tr("On the normal, %1 becomes %2.")
               .arg(speed(line.surface.normalSpeed(line.before)),
                    speed(line.surface.normalSpeed(line.after))) +
           ' ' +
           (slideBefore == slideAfter
                ? BounceText::tr("Along the surface, %1 is kept.").arg(slideBefore)
                : BounceText::tr("Along the surface, %1 becomes %2.").arg(slideBefore, slideAfter));
  }

 private:
  Vec2 ghost(Vec2 position, Role role = Role::Ink) const {
    const double radius = setup_.scene.get(BounceKey::radius);
    drawing_.add(Area{{{position + Vec2{0, radius}}, radius}, {role, Stroke::Dashed, Fill::Wash}});
    if (position.y < 0)
      drawing_.keepInView(position);
    return position + Vec2{0, radius};
  }

  const BounceSetup& setup_;
  Drawing& drawing_;
};

}  // namespace

void narrateBounce(const BounceView& view, const Cue& cue, Frame& frame) {
  const BounceSetup& setup = view.setup;
  BallRecorder recorder;
  if (setup.followed == BallMethod::Naive)
    SnappingBall(view.balls.naive).step(setup.court, view.time(), setup.h, recorder);
  else
    ImpactBall(setup.shown.size() > 1 ? view.balls.timeOfImpact : view.balls.exact)
        .step(setup.court, view.time(), setup.h, recorder);
  if (recorder.entries().empty())  // a ball that is lost takes no step, but its code still shows
    ImpactBall(setup.start, ImpactBall::Air::Exact).step(setup.court, 0, 1e-9, recorder);

  const bool goesInside = setup.scene.get(CommonKey::inside) && view.balls.tick < setup.ticks &&
                          isFinite(view.balls[setup.followed].position);
  const auto* line = recorder.selectInside(goesInside, cue.traceStep, frame);
  const AsAnswer answer(frame.drawing);
  frame.caption = line ? std::visit(LineTeller(setup, frame.drawing), line->event) : restingCaption(view);
}

}  // namespace rebond
