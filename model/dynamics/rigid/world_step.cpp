#include <ranges>
#include <utility>

#include "model/dynamics/rigid/world.h"

namespace rebond {
namespace {

constexpr int mostBounceRounds = 32;
constexpr std::size_t spareBounceWork = 4'000;  // contacts solved, in one round
constexpr double correctedShare = 0.2;          // of an overlap, in one tick
constexpr double correctedJointShare = 0.8;
constexpr double longestCorrection = 0.2;  // metres in one tick
constexpr double tugShare = 0.25;          // of the way to the pointer, in one tick
constexpr double tugSpinKept = 0.9;        // fingers do not let a body whirl

/// Friction comes first, since not sinking in matters more than not slipping.
void solveContacts(std::span<RigidContact> contacts, std::span<Mover> movers) {
  const auto rub = [](RigidContact& contact, Mover& a, Mover& b) {
    const double grip = contact.friction * contact.normal.impulse;
    solve(contact.tangent, a, b, -grip, grip);
  };
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    RigidContact& contact = contacts[i];
    Mover a = movers[contact.a];
    Mover b = movers[contact.b];
    rub(contact, a, b);
    if (!contact.sharesSideWithNext) {
      solve(contact.normal, a, b, 0, infinity);
    } else {
      RigidContact& next = contacts[++i];
      rub(next, a, b);
      solveTogether(contact.normal, next.normal, a, b);
    }
    movers[contact.a] = a;
    movers[contact.b] = b;
  }
}

void forgetImpulses(Link& link) {
  for (Rule& rule : link.rules)
    rule.impulse = 0;
}

}  // namespace

void World::findContacts() {
  std::swap(contacts_, spare_);
  if (!settings_.warmStarting)
    spare_.facts.clear();
  finder_.findContacts(bodies_, movers_, spare_, contacts_);
  isFalling_.resize(movers_.size());
  std::ranges::transform(movers_, isFalling_.begin(),
                         [](const Mover& mover) { return mover.inverseMass > 0; });
  spare_.rules.clear();
  spare_.facts.clear();
  for (std::size_t i = 0; i < contacts_.rules.size(); ++i) {
    RigidContact& contact = contacts_.rules[i];
    contact.normal.target = std::min(contacts_.facts[i].depth, 0.0) / settings_.h;  // a gap may close
    if (contact.normal.impulse > 0 && dot(settings_.gravity, contact.normal.axis) != 0)
      isFalling_[dot(settings_.gravity, contact.normal.axis) < 0 ? contact.b : contact.a] = 0;
    if (!settings_.friction)
      contact.friction = contact.tangent.impulse = 0;
  }
}

std::optional<double> World::reboundOf(std::size_t contact) const {
  const ContactFacts& facts = contacts_.facts[contact];
  if (facts.restitution == 0)
    return std::nullopt;
  const Rule& normal = contacts_.rules[contact].normal;
  const Mover& a = movers_[contacts_.rules[contact].a];
  const Mover& b = movers_[contacts_.rules[contact].b];
  const double fall = settings_.h * dot(settings_.gravity, normal.axis);
  // What gravity adds in a tick or two is weight being carried, not a hit.
  const double slowest = 2 * std::abs(fall) + 0.1 * settings_.h * length(settings_.gravity) + 1e-9;
  const double speed = normal.speed(a, b);
  if (speed >= -slowest)
    return std::nullopt;
  // Semi-implicit Euler's velocity is half a tick behind its position. Without this, e = 1 would lose height.
  const double lag =
      fall / 2 * (isFalling_[contacts_.rules[contact].b] - isFalling_[contacts_.rules[contact].a]);
  return -facts.restitution * (speed + lag) - lag;
}

// A springy contact that is not yet hit waits for a later round, so a hit runs down a row of balls one ball
// at a time. Dead contacts and joints take part in every round, so a ball still bounces on a resting crate.
bool World::bounceOnce() {
  const auto indices = std::views::iota(std::size_t{0}, contacts_.facts.size());
  if (std::ranges::none_of(indices, [&](std::size_t i) { return reboundOf(i).has_value(); }))
    return false;
  std::vector<std::size_t> taken;
  std::vector<RigidContact> round;
  for (const std::size_t i : indices) {
    const std::optional<double> rebound = reboundOf(i);
    if (!rebound && contacts_.facts[i].restitution > 0)
      continue;
    if (!taken.empty())
      round.back().sharesSideWithNext = contacts_.facts[taken.back()].pieces == contacts_.facts[i].pieces;
    RigidContact& contact = round.emplace_back(contacts_.rules[i]);
    contact.sharesSideWithNext = false;
    contact.normal.target = rebound.value_or(contact.normal.target);
    contact.normal.impulse = contact.tangent.impulse = 0;
    taken.push_back(i);
  }
  std::vector<Link> links = links_;
  for (Link& link : links) {
    link.aim(bodies_, movers_, settings_.h);
    forgetImpulses(link);
    for (Rule& rule : link.usedRules())
      rule.target = rule.speed(movers_[link.a], movers_[link.b]);
  }
  // A heavy body that hits a light one on the floor takes many passes to feel that floor. Few contacts can
  // afford them.
  const int passes =
      std::max(settings_.iterations, static_cast<int>(spareBounceWork / (round.size() + links.size())));
  double lastTotal = 0;
  for (int i = 0; i < passes; ++i) {
    for (Link& link : links)
      link.solveRules(movers_);
    solveContacts(round, movers_);
    double total = 0;
    for (const RigidContact& contact : round)
      total += contact.normal.impulse;
    if (std::abs(total - std::exchange(lastTotal, total)) < 1e-9 * total && i + 1 >= settings_.iterations)
      break;
  }
  for (std::size_t i = 0; i < taken.size(); ++i)
    contacts_.facts[taken[i]].bounce += round[i].normal.impulse;
  return true;
}

void World::bounce() {
  int rounds = 0;
  while (rounds < mostBounceRounds && bounceOnce())
    ++rounds;
}

void World::addGravity() {
  for (Link& link : links_) {
    link.aim(bodies_, movers_, settings_.h);
    if (!settings_.warmStarting)
      forgetImpulses(link);
  }
  if (tug_) {
    movers_[tug_->a].spin *= tugSpinKept;
    tug_->aim(bodies_, movers_, settings_.h);
    forgetImpulses(*tug_);
    for (std::size_t i = 0; i < tug_->rules.size(); ++i)
      tug_->rules[i].target = -tugShare * tug_->errors[i] / settings_.h;
  }
  for (Mover& mover : movers_) {
    if (mover.inverseMass > 0)
      mover.velocity = mover.velocity + settings_.h * settings_.gravity;
  }
}

void World::applyLastImpulses() {
  for (Link& link : links_) {
    for (const Rule& rule : link.usedRules())
      rule.apply(rule.impulse, movers_[link.a], movers_[link.b]);
  }
  for (const RigidContact& contact : contacts_.rules) {
    contact.normal.apply(contact.normal.impulse, movers_[contact.a], movers_[contact.b]);
    contact.tangent.apply(contact.tangent.impulse, movers_[contact.a], movers_[contact.b]);
  }
}

void World::solveJointsAndContacts() {
  if (tug_)
    tug_->solveRules(movers_);
  for (Link& link : links_)
    link.solveRules(movers_);
  solveContacts(contacts_.rules, movers_);
}

void World::correctPositions() {
  const double h = settings_.h;
  nudges_ = movers_;
  for (Mover& nudge : nudges_) {
    nudge.velocity = {};
    nudge.spin = 0;
  }
  std::vector<Link> links = links_;
  for (Link& link : links) {
    forgetImpulses(link);
    for (std::size_t i = 0; i < link.rules.size(); ++i)
      link.rules[i].target =
          std::clamp(-correctedJointShare * link.errors[i], -longestCorrection, longestCorrection) / h;
  }
  overlaps_.clear();
  for (std::size_t i = 0; i < contacts_.rules.size(); ++i) {
    const RigidContact& contact = contacts_.rules[i];
    const ContactFacts& facts = contacts_.facts[i];
    const double excess =
        facts.depth - h * contact.normal.speed(movers_[contact.a], movers_[contact.b]) - facts.slop;
    Rule& rule = overlaps_.emplace_back(Overlap{contact.a, contact.b, contact.normal}).rule;
    rule.target = std::min({excess, correctedShare * excess, longestCorrection}) / h;
    rule.impulse = 0;
  }
  for (int i = 0; i < settings_.iterations; ++i) {
    for (Link& link : links)
      link.solveRules(nudges_);
    for (Overlap& overlap : overlaps_)
      solve(overlap.rule, nudges_[overlap.a], nudges_[overlap.b], 0, infinity);
  }
  overlaps_.clear();
}

void World::move() {
  nudges_.resize(movers_.size());
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    bodies_[i].centre = bodies_[i].centre + settings_.h * (movers_[i].velocity + nudges_[i].velocity);
    bodies_[i].angle += settings_.h * (movers_[i].spin + nudges_[i].spin);
  }
  nudges_.clear();
}

}  // namespace rebond
