#include "lessons/format/numbers.h"
#include "model/core/overloaded.h"
#include "model/dynamics/rigid/totals.h"
#include "views/frame/moving_bodies.h"
#include "views/frame/watcher.h"
#include "views/labs/sandbox/sandbox.h"

namespace rebond {
namespace {

QString speedText(double speed) {
  return fixed(speed, 3, "m/s");
}

QString impulseText(double impulse) {
  return fixed(impulse, 3, "N·s");
}

/// Long enough to show the little that gravity adds in one tick.
double arrowScale(const SandboxView& view) {
  double fastest = std::max(1e-3, view.world.settings().h * length(view.world.settings().gravity));
  for (const Mover& mover : view.world.movers())
    fastest = std::max(fastest, length(mover.velocity));
  return std::max(arrowSeconds, view.yardstick() / fastest);
}

QString phaseCaption(const PhaseDone& done, const World& world) {
  const Contacts& contacts = world.contacts();
  const QString closing = speedText(worstClosingSpeed(world));
  double bounced = 0;
  for (const ContactFacts& facts : contacts.facts)
    bounced = std::max(bounced, facts.bounce);
  switch (done.phase) {
    case Phase::Pairs:
      return SandboxText::tr("Broad phase: the grid finds the pairs whose boxes meet (%1 here).")
          .arg(wholeNumber(world.finder().pairs().size()));
    case Phase::Contacts:
      return SandboxText::tr(
                 "Narrow phase: separating axes give each normal, then the contact points (%1 here).")
          .arg(wholeNumber(contacts.facts.size()));
    case Phase::Bounce:
      return bounced > 0 ? SandboxText::tr("Bodies that hit each other bounce. The largest impulse is %1.")
                               .arg(impulseText(bounced))
                         : SandboxText::tr(
                               "Nothing bounces: no contact with some restitution is closing fast enough.");
    case Phase::Gravity:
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
  return SandboxText::tr("Each body moves and turns by its velocity, for one step.");
}

QString restingCaption(const SandboxView& view, const World& next) {
  if (view.world.tug())
    return SandboxText::tr("The pointer pulls on one point of the body. Let go to throw it.");
  if (view.tick == 0 && view.setup.freeBodies > 2)
    return SandboxText::tr("Play, then drag a body to pull it or to throw it.");
  if (next.contacts().facts.empty() && !next.links().empty())
    return SandboxText::tr("At each step, impulses hold the joints together.");
  if (next.contacts().facts.empty())
    return SandboxText::tr("No body touches another.");
  return SandboxText::tr(
             "Contact points: %1. At each, the solver keeps the bodies from sinking into each other.")
      .arg(wholeNumber(next.contacts().facts.size()));
}

/// The hardest hit of the tick, or else the first contact, solved alone from a zero impulse.
void narrateContact(const SandboxView& view, const Cue& cue, Frame& frame) {
  World next = view.world;
  Watcher<World, PhaseDone> watcher(next, 2);
  next.step(watcher);
  const World& world = watcher.seen();
  const std::vector<ContactFacts>& facts = next.contacts().facts;
  const std::size_t chosen = std::ranges::max_element(facts, {}, &ContactFacts::bounce) - facts.begin();
  const RigidContact& contact = world.contacts().rules[chosen];
  const std::optional<double> rebound = world.reboundOf(chosen);
  Rule rule = contact.normal;
  rule.impulse = 0;
  rule.target = rebound.value_or(rule.target);
  std::array movers{world.movers()[contact.a], world.movers()[contact.b]};
  for (Mover& mover : movers) {
    if (!rebound && mover.inverseMass > 0)
      mover.velocity = mover.velocity + world.settings().h * world.settings().gravity;
  }
  const std::array before = movers;
  Recorder<SpeedRead, ImpulseFound, ImpulseLimited, ImpulseApplied> recorder;
  solve(rule, movers[0], movers[1], 0, infinity, recorder);
  const auto* line = recorder.selectInside(true, cue.step, frame);

  drawBodies(view, world, frame);
  frame.contacts.push_back({facts[chosen].at, contact.a, contact.b});
  for (std::size_t i = 0; i < 2; ++i) {
    const Vec2 centre = world.bodies()[i == 0 ? contact.a : contact.b].centre;
    if (const Vec2 velocity = (line && line->as<ImpulseApplied>() ? movers : before)[i].velocity;
        length(velocity) > 1e-4)
      frame.drawing.add(Arrow{centre, centre + arrowScale(view) * velocity, {Role::Velocity, Stroke::Bold}});
  }
  // Beside the line of the centres, where the velocities are.
  const Vec2 aside = facts[chosen].at + 1.6 * view.yardstick() * perpendicular(rule.axis);
  frame.drawing.add(Path{{facts[chosen].at, aside}, {Role::Ink, Stroke::Dotted}});
  frame.drawing.add(Mark{facts[chosen].at, Role::Overlap});
  frame.drawing.add(Arrow{aside, aside + view.yardstick() * rule.axis, {Role::Ink, Stroke::Line}});
  frame.drawing.add(
      Label{aside + view.yardstick() / 2 * rule.axis, "n", Role::Ink, perpendicular(rule.axis)});
  frame.caption =
      !line ? SandboxText::tr("One contact alone, along its normal n.")
            : std::visit(
                  Overloaded{
                      [](const SpeedRead& read) {
                        return SandboxText::tr(
                                   "The bodies part at vₙ = %1. A negative speed brings them closer.")
                            .arg(speedText(read.speed));
                      },
                      [&](const ImpulseFound& found) {
                        return SandboxText::tr(
                                   "To reach %1, with an effective mass of %2, takes an impulse j = %3.")
                            .arg(speedText(rule.target), withUnit(significant(rule.mass), "kg"),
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
  const bool goesInside = scene.isOn("inside");
  World next = view.world;
  Watcher<World, PhaseDone> watcher(next, goesInside ? cue.step : 0);
  next.step(watcher);
  if (goesInside && scene.isOn("one_contact") && !next.contacts().facts.empty()) {
    narrateContact(view, cue, frame);
    return next;
  }

  const auto* line = watcher.selectInside(goesInside, cue.step, frame);
  const World& shown = line ? watcher.seen() : view.world;
  const PhaseDone* done = line ? line->as<PhaseDone>() : nullptr;
  drawBodies(view, shown, frame);
  if (done && done->phase == Phase::Pairs) {
    for (const Bounds& box : shown.finder().boxes())
      frame.drawing.add(Area{rectangleOf(box), {Role::Ink, Stroke::Dotted}});
    for (const auto& [a, b] : shown.finder().pairs())
      frame.drawing.add(Path{{shown.finder().boxes()[a].centre(), shown.finder().boxes()[b].centre()},
                             {Role::Overlap, Stroke::Line}});
  } else if (done ? done->phase != Phase::Move : scene.isOn("contacts")) {
    drawContacts(view, next, frame);
  }
  if (done || scene.isOn("velocities"))
    drawVelocities(shown, done ? arrowScale(view) : arrowSeconds, frame.drawing);
  frame.caption = done ? phaseCaption(*done, shown) : restingCaption(view, next);
  return next;
}

}  // namespace rebond
