#include <ranges>
#include <utility>

#include "model/core/pulse.h"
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
void solveContacts(std::span<ContactConstraint> contacts, std::span<SolverBody> solverBodies) {
  pulse();
  const auto solveFriction = [](ContactConstraint& contact, SolverBody& a, SolverBody& b) {
    const double frictionLimit = contact.friction * contact.normal.impulse;
    solve(contact.tangent, a, b, -frictionLimit, frictionLimit);
  };
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    ContactConstraint& contact = contacts[i];
    SolverBody a = solverBodies[contact.a];
    SolverBody b = solverBodies[contact.b];
    solveFriction(contact, a, b);
    if (!contact.sharesSideWithNext) {
      solve(contact.normal, a, b, 0, infinity);
    } else {
      ContactConstraint& next = contacts[++i];
      solveFriction(next, a, b);
      solveBlock(contact.normal, next.normal, a, b);
    }
    solverBodies[contact.a] = a;
    solverBodies[contact.b] = b;
  }
}

void forgetImpulses(JointConstraint& link) {
  for (Constraint& constraint : link.constraints)
    constraint.impulse = 0;
}

}  // namespace

void World::findContacts() {
  std::swap(contacts_, spare_);
  if (!settings_.warmStarting)
    spare_.points.clear();
  finder_.findContacts(bodies_, solverBodies_, spare_, contacts_);
  isFalling_.resize(solverBodies_.size());
  std::ranges::transform(solverBodies_, isFalling_.begin(),
                         [](const SolverBody& solverBody) { return solverBody.inverseMass > 0; });
  spare_.constraints.clear();
  spare_.points.clear();
  for (std::size_t i = 0; i < contacts_.constraints.size(); ++i) {
    ContactConstraint& contact = contacts_.constraints[i];
    contact.normal.target = std::min(contacts_.points[i].depth, 0.0) / settings_.h;  // a gap may close
    if (contact.normal.impulse > 0 && dot(settings_.gravity, contact.normal.axis) != 0)
      isFalling_[dot(settings_.gravity, contact.normal.axis) < 0 ? contact.b : contact.a] = 0;
    if (!settings_.friction)
      contact.friction = contact.tangent.impulse = 0;
  }
}

std::optional<double> World::reboundOf(std::size_t contact) const {
  const ManifoldPoint& point = contacts_.points[contact];
  if (point.restitution == 0)
    return std::nullopt;
  const Constraint& normal = contacts_.constraints[contact].normal;
  const SolverBody& a = solverBodies_[contacts_.constraints[contact].a];
  const SolverBody& b = solverBodies_[contacts_.constraints[contact].b];
  const double fall = settings_.h * dot(settings_.gravity, normal.axis);
  // What gravity adds in a tick or two is weight being carried, not a hit.
  const double slowest = 2 * std::abs(fall) + 0.1 * settings_.h * length(settings_.gravity) + 1e-9;
  const double speed = normal.speed(a, b);
  if (speed >= -slowest)
    return std::nullopt;
  // Semi-implicit Euler's velocity is half a tick behind its position. Without this, e = 1 would lose height.
  const double lag =
      fall / 2 *
      (isFalling_[contacts_.constraints[contact].b] - isFalling_[contacts_.constraints[contact].a]);
  return -point.restitution * (speed + lag) - lag;
}

// A springy contact that is not yet hit waits for a later round, so a hit runs down a row of balls one ball
// at a time. Dead contacts and joints take part in every round, so a ball still bounces on a resting crate.
bool World::bounceOnce() {
  const auto indices = std::views::iota(std::size_t{0}, contacts_.points.size());
  if (std::ranges::none_of(indices, [&](std::size_t i) { return reboundOf(i).has_value(); }))
    return false;
  std::vector<std::size_t> taken;
  std::vector<ContactConstraint> round;
  for (const std::size_t i : indices) {
    const std::optional<double> rebound = reboundOf(i);
    if (!rebound && contacts_.points[i].restitution > 0)
      continue;
    if (!taken.empty())
      round.back().sharesSideWithNext = contacts_.points[taken.back()].pieces == contacts_.points[i].pieces;
    ContactConstraint& contact = round.emplace_back(contacts_.constraints[i]);
    contact.sharesSideWithNext = false;
    contact.normal.target = rebound.value_or(contact.normal.target);
    contact.normal.impulse = contact.tangent.impulse = 0;
    taken.push_back(i);
  }
  std::vector<JointConstraint> jointConstraints = jointConstraints_;
  for (JointConstraint& link : jointConstraints) {
    link.prepare(bodies_, solverBodies_, settings_.h);
    forgetImpulses(link);
    for (Constraint& constraint : link.usedConstraints())
      constraint.target = constraint.speed(solverBodies_[link.a], solverBodies_[link.b]);
  }
  // A heavy body that hits a light one on the floor takes many passes to feel that floor. Few contacts can
  // afford them.
  const int passes = std::max(settings_.iterations,
                              static_cast<int>(spareBounceWork / (round.size() + jointConstraints.size())));
  double lastTotal = 0;
  for (int i = 0; i < passes; ++i) {
    for (JointConstraint& link : jointConstraints)
      link.solveConstraints(solverBodies_);
    solveContacts(round, solverBodies_);
    double total = 0;
    for (const ContactConstraint& contact : round)
      total += contact.normal.impulse;
    if (std::abs(total - std::exchange(lastTotal, total)) < 1e-9 * total && i + 1 >= settings_.iterations)
      break;
  }
  for (std::size_t i = 0; i < taken.size(); ++i)
    contacts_.points[taken[i]].bounce += round[i].normal.impulse;
  return true;
}

void World::bounce() {
  int rounds = 0;
  while (rounds < mostBounceRounds && bounceOnce())
    ++rounds;
}

void World::addGravity() {
  for (JointConstraint& link : jointConstraints_) {
    link.prepare(bodies_, solverBodies_, settings_.h);
    if (!settings_.warmStarting)
      forgetImpulses(link);
  }
  if (tug_) {
    solverBodies_[tug_->a].spin *= tugSpinKept;
    tug_->prepare(bodies_, solverBodies_, settings_.h);
    forgetImpulses(*tug_);
    for (std::size_t i = 0; i < tug_->constraints.size(); ++i)
      tug_->constraints[i].target = -tugShare * tug_->errors[i] / settings_.h;
  }
  for (SolverBody& solverBody : solverBodies_) {
    if (solverBody.inverseMass > 0)
      solverBody.velocity = solverBody.velocity + settings_.h * settings_.gravity;
  }
}

void World::warmStart() {
  for (JointConstraint& link : jointConstraints_) {
    for (const Constraint& constraint : link.usedConstraints())
      constraint.apply(constraint.impulse, solverBodies_[link.a], solverBodies_[link.b]);
  }
  for (const ContactConstraint& contact : contacts_.constraints) {
    contact.normal.apply(contact.normal.impulse, solverBodies_[contact.a], solverBodies_[contact.b]);
    contact.tangent.apply(contact.tangent.impulse, solverBodies_[contact.a], solverBodies_[contact.b]);
  }
}

void World::solveJointsAndContacts() {
  if (tug_)
    tug_->solveConstraints(solverBodies_);
  for (JointConstraint& link : jointConstraints_)
    link.solveConstraints(solverBodies_);
  solveContacts(contacts_.constraints, solverBodies_);
}

void World::correctPositions() {
  const double h = settings_.h;
  pseudoVelocities_ = solverBodies_;
  for (SolverBody& pseudo : pseudoVelocities_) {
    pseudo.velocity = {};
    pseudo.spin = 0;
  }
  std::vector<JointConstraint> jointConstraints = jointConstraints_;
  for (JointConstraint& link : jointConstraints) {
    forgetImpulses(link);
    for (std::size_t i = 0; i < link.constraints.size(); ++i)
      link.constraints[i].target =
          std::clamp(-correctedJointShare * link.errors[i], -longestCorrection, longestCorrection) / h;
  }
  overlaps_.clear();
  for (std::size_t i = 0; i < contacts_.constraints.size(); ++i) {
    const ContactConstraint& contact = contacts_.constraints[i];
    const ManifoldPoint& point = contacts_.points[i];
    const double excess = point.depth -
                          h * contact.normal.speed(solverBodies_[contact.a], solverBodies_[contact.b]) -
                          point.slop;
    Constraint& constraint = overlaps_.emplace_back(Overlap{contact.a, contact.b, contact.normal}).constraint;
    constraint.target = std::min({excess, correctedShare * excess, longestCorrection}) / h;
    constraint.impulse = 0;
  }
  for (int i = 0; i < settings_.iterations; ++i) {
    pulse();
    for (JointConstraint& link : jointConstraints)
      link.solveConstraints(pseudoVelocities_);
    for (Overlap& overlap : overlaps_)
      solve(overlap.constraint, pseudoVelocities_[overlap.a], pseudoVelocities_[overlap.b], 0, infinity);
  }
  overlaps_.clear();
}

void World::move() {
  pseudoVelocities_.resize(solverBodies_.size());
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    bodies_[i].centre =
        bodies_[i].centre + settings_.h * (solverBodies_[i].velocity + pseudoVelocities_[i].velocity);
    bodies_[i].angle += settings_.h * (solverBodies_[i].spin + pseudoVelocities_[i].spin);
  }
  pseudoVelocities_.clear();
}

}  // namespace rebond
