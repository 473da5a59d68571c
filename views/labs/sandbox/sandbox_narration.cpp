#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "model/dynamics/rigid/totals.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/sandbox/sandbox.h"
#include "views/labs/sandbox/sandbox_keys.h"
#include "views/run/watcher.h"

namespace rebond {
namespace {

QString speedText(double speed) {
  return fixed(speed, 3, "m/s");
}

QString impulseText(double impulse) {
  return fixed(impulse, 3, "N·s");
}

/// Long enough to show the little that gravity adds in one sub-step.
double arrowScale(const SandboxView& view, const World& next) {
  double fastest = std::max(1e-3, next.kick() * length(next.settings().gravity));
  for (const SolverBody& solverBody : view.world.solverBodies())
    fastest = std::max(fastest, length(solverBody.velocity));
  return std::max(arrowSeconds, view.yardstick() / fastest);
}

QString phaseCaption(const PhaseDone& done, const World& world) {
  const Contacts& contacts = world.contacts();
  const QString closing = speedText(worstClosingSpeed(world));
  double bounced = 0;
  for (const ManifoldPoint& point : contacts.points)
    bounced = std::max(bounced, point.bounce);
  switch (done.phase) {
    case Phase::Pairs:
      return SandboxText::tr("Broad phase: the grid finds the pairs whose boxes meet (%1 here).")
          .arg(wholeNumber(world.finder().pairs().size()));
    case Phase::Contacts:
      return SandboxText::tr(
                 "Narrow phase: separating axes give each normal, then the contact points (%1 here).")
          .arg(wholeNumber(contacts.points.size()));
    case Phase::Bounce:
      return bounced > 0 ? SandboxText::tr("Bodies that hit each other bounce. The largest impulse is %1.")
                               .arg(impulseText(bounced))
                         : SandboxText::tr(
                               "Nothing bounces: no contact with some restitution is closing fast enough.");
    case Phase::Gravity:
      if (world.substeps() > 1)
        return SandboxText::
            tr("Gravity adds %1 downwards to every free body. A step’s first sub-step gets half a share, and its end the rest.")
                .arg(withUnit(significant(world.kick() * length(world.settings().gravity), 2), "m/s"));
      return SandboxText::tr("Gravity adds g h = %1 downwards to every free body.")
          .arg(speedText(world.settings().h * length(world.settings().gravity)));
    case Phase::WarmStart:
      return SandboxText::tr(
                 "Warm start: the last step's impulses are given again. The worst contact closes at %1.")
          .arg(closing);
    case Phase::Iteration:
      return SandboxText::
          tr("Iteration %1 of %2: each joint and contact adjusts its impulse. The worst contact closes at %3.")
              .arg(done.iteration + 1)
              .arg(world.settings().iterations)
              .arg(closing);
    case Phase::Correction:
      return SandboxText::tr("Overlaps (%1 at most) are eased apart, with no change of velocity.")
          .arg(fixed(1000 * deepestOverlap(contacts), 1, "mm"));
    case Phase::Move: break;
  }
  if (world.sweptStops() > 0)
    return SandboxText::tr(
        "Each body moves by its velocity. A swept test stops a fast one at the wall that it would pass.");
  if (world.substeps() > 1)
    return SandboxText::
        tr("Each body moves and turns by its velocity, for one sub-step. All this is done %1 times in this step.")
            .arg(wholeNumber(world.substeps()));
  return SandboxText::tr("Each body moves and turns by its velocity, for one step.");
}

QString restingCaption(const SandboxView& view, const World& next) {
  if (view.world.tug())
    return SandboxText::tr("The pointer pulls on one point of the body. Let go to throw it.");
  if (view.tick == 0 && view.setup.freeBodies > 2)
    return SandboxText::tr("Play, then drag a body to pull it or to throw it.");
  if (next.contacts().points.empty() && !next.jointConstraints().empty())
    return SandboxText::tr("At each step, impulses hold the joints together.");
  if (next.contacts().points.empty())
    return SandboxText::tr("No body touches another.");
  return SandboxText::tr("Contact points: %1. At each, the solver pushes the bodies apart.")
      .arg(wholeNumber(next.contacts().points.size()));
}

double hardestBounceOf(const World& world) {
  const std::vector<ManifoldPoint>& points = world.contacts().points;
  return points.empty() ? -1 : std::ranges::max(points, {}, &ManifoldPoint::bounce).bounce;
}

/// The world before the sub-step of its next tick that has the hardest hit, or else the first contact.
std::optional<World> beforeHardestHit(const World& start) {
  World world = start;
  int chosen = -1;
  double hardest = -1;
  for (int i = 0, count = world.beginTick(); i < count; ++i) {
    world.substep();
    if (const double bounce = hardestBounceOf(world); bounce > hardest)
      std::tie(chosen, hardest) = std::pair(i, bounce);
  }
  if (chosen < 0)
    return std::nullopt;
  world = start;
  world.beginTick();
  for (int i = 0; i < chosen; ++i)
    world.substep();
  return world;
}

/// The hardest hit of a sub-step, or else its first contact, solved alone from a zero impulse.
void narrateContact(const SandboxView& view, World next, const Cue& cue, Frame& frame) {
  Watcher<World, PhaseDone> watcher(next, 2);
  next.substep(watcher);
  const World& world = watcher.seen();
  const std::vector<ManifoldPoint>& points = next.contacts().points;
  const std::size_t chosen = std::ranges::max_element(points, {}, &ManifoldPoint::bounce) - points.begin();
  const ContactConstraint& contact = world.contacts().constraints[chosen];
  const bool bounces = points[chosen].bounce > 0 && world.isHit(chosen);
  Constraint constraint = contact.normal;
  constraint.impulse = 0;
  std::array solverBodies{world.solverBodies()[contact.a], world.solverBodies()[contact.b]};
  accelerate(solverBodies, (bounces ? world.lag() : next.kick()) * world.settings().gravity);
  if (bounces)
    constraint.target = -points[chosen].restitution * constraint.speed(solverBodies[0], solverBodies[1]);
  const std::array before = solverBodies;
  Recorder<SpeedRead, ImpulseFound, ImpulseLimited, ImpulseApplied> recorder;
  solve(constraint, solverBodies[0], solverBodies[1], 0, infinity, recorder);
  const auto* line = recorder.selectInside(true, cue.traceStep, frame);

  drawBodies(view, world, frame);
  const AsAnswer answer(frame.drawing);
  if (view.setup.scene.get(SandboxKey::velocities))
    drawVelocities(view.world, arrowSeconds, frame.standIn);
  frame.contacts.push_back({points[chosen].at, contact.a, contact.b});
  for (std::size_t i = 0; i < 2; ++i) {
    const Vec2 centre = world.bodies()[i == 0 ? contact.a : contact.b].centre;
    if (const Vec2 velocity = (line && line->as<ImpulseApplied>() ? solverBodies : before)[i].velocity;
        length(velocity) > 1e-4)
      frame.drawing.add(
          Arrow{centre, centre + arrowScale(view, next) * velocity, {Role::Velocity, Stroke::Bold}});
  }
  // Beside the line of the centres, where the velocities are.
  const Vec2 aside = points[chosen].at + 1.6 * view.yardstick() * perpendicular(constraint.axis);
  frame.drawing.add(Path{{points[chosen].at, aside}, {Role::Ink, Stroke::Dotted}});
  frame.drawing.add(Mark{points[chosen].at, Role::Overlap});
  frame.drawing.add(Arrow{aside, aside + view.yardstick() * constraint.axis, {Role::Ink, Stroke::Line}});
  frame.drawing.add(
      Label{aside + view.yardstick() / 2 * constraint.axis, "n", Role::Ink, perpendicular(constraint.axis)});
  frame.caption =
      !line
          ? SandboxText::tr("One contact alone, along its normal n.")
          : std::visit(
                Overloaded{
                    [](const SpeedRead& read) {
                      return (read.speed < 0
                                  ? SandboxText::tr(
                                        "Along n, the relative velocity is vₙ = %1: the bodies approach.")
                                  : SandboxText::tr(
                                        "Along n, the relative velocity is vₙ = %1: the bodies do not approach."))
                          .arg(speedText(read.speed));
                    },
                    [&](const ImpulseFound& found) {
                      return SandboxText::tr(
                                 "To reach %1, with an effective mass of %2, takes an impulse j = %3.")
                          .arg(speedText(constraint.target),
                               withUnit(significant(constraint.effectiveMass), "kg"),
                               impulseText(found.impulse));
                    },
                    [](const ImpulseLimited& limited) {
                      return SandboxText::
                          tr("A contact pushes but never pulls, so its total cannot be negative: it is %1.")
                              .arg(impulseText(limited.total));
                    },
                    [](const ImpulseApplied& given) {
                      return SandboxText::tr(
                                 "One body gets %1 along n, and the other the opposite: momentum is kept.")
                          .arg(impulseText(given.impulse));
                    }},
                line->event);
}

}  // namespace

World narrateTick(const SandboxView& view, const Cue& cue, Frame& frame) {
  const Scene& scene = view.setup.scene;
  const bool goesInside = scene.get(CommonKey::inside);
  World next = view.world;
  Watcher<World, PhaseDone> watcher(next, goesInside ? cue.traceStep : 0);
  next.beginTick();
  next.substep(watcher);
  if (goesInside && scene.get(SandboxKey::oneContact)) {
    if (std::optional<World> before = beforeHardestHit(view.world)) {
      narrateContact(view, std::move(*before), cue, frame);
      return next;
    }
  }

  const auto* line = watcher.selectInside(goesInside, cue.traceStep, frame);
  const World& shown = line ? watcher.seen() : view.world;
  const PhaseDone* done = line ? line->as<PhaseDone>() : nullptr;
  drawBodies(view, shown, frame);
  if (done && done->phase == Phase::Pairs) {
    const AsAnswer answer(frame.drawing);

    for (const Bounds& box : shown.finder().boxes())
      frame.drawing.add(Area{rectangleOf(box), {Role::Ink, Stroke::Dotted}});
    for (const auto& [a, b] : shown.finder().pairs())
      frame.drawing.add(Path{{shown.finder().boxes()[a].centre(), shown.finder().boxes()[b].centre()},
                             {Role::Overlap, Stroke::Line}});
  } else if (done ? done->phase != Phase::Move : scene.get(SandboxKey::contacts)) {
    drawContacts(view, next, frame);
  }
  if (done || scene.get(SandboxKey::velocities))
    drawVelocities(shown, done ? arrowScale(view, next) : arrowSeconds, frame.drawing);
  frame.caption = done ? phaseCaption(*done, shown) : restingCaption(view, next);
  return next;
}

}  // namespace rebond
