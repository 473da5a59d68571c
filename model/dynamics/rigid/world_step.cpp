#include <utility>

#include "model/dynamics/rigid/contact_solver.h"
#include "model/dynamics/rigid/world.h"

// The phases of a sub-step, but for its hits.

namespace rebond {
namespace {

constexpr double correctedShare = 0.2;  // of an overlap, in one sub-step
constexpr double correctedJointShare = 0.8;
constexpr double longestCorrection = 0.2;  // metres in one sub-step
constexpr double strongestTug = 400;       // m/s²
constexpr double tugShare = 0.25;          // of the way to the pointer, in one tick
constexpr double tugSpinKept = 0.9;        // fingers do not let a body whirl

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

  spare_.constraints.clear();
  spare_.points.clear();
  for (std::size_t i = 0; i < contacts_.constraints.size(); ++i) {
    ContactConstraint& contact = contacts_.constraints[i];
    contact.normal.target = std::min(contacts_.points[i].depth, 0.0) / h_;  // a gap may close
    if (!settings_.friction)
      contact.friction = contact.tangent.impulse = 0;
  }
}

void World::prepareJoints() {
  for (JointConstraint& link : jointConstraints_)
    link.prepare(bodies_, solverBodies_);
  jointSystem_.factor(jointConstraints_, solverBodies_, substeps_ > 1);
}

void World::addGravity() {
  const double kick = std::exchange(lag_, h_ / 2) + h_ / 2;
  const double kept = settings_.warmStarting && kick_ > 0 ? kick / kick_ : 0;  // the same forces last
  kick_ = kick;
  prepareJoints();
  for (JointConstraint& link : jointConstraints_) {
    for (Constraint& constraint : link.constraints)
      constraint.impulse *= kept;
  }
  for (std::size_t i = 0; kept != 1 && i < contacts_.constraints.size(); ++i) {
    contacts_.constraints[i].normal.impulse *= kept;
    contacts_.constraints[i].tangent.impulse *= kept;
  }
  if (tug_) {
    solverBodies_[tug_->a].spin *= std::pow(tugSpinKept, 1.0 / substeps_);
    tug_->maxImpulse = bodies_[tug_->a].properties->mass * strongestTug * h_;
    tug_->prepare(bodies_, solverBodies_);
    forgetImpulses(*tug_);
    for (std::size_t i = 0; i < tug_->constraints.size(); ++i)
      tug_->constraints[i].target = -tugShare * tug_->errors[i] / settings_.h;
  }
  accelerate(solverBodies_, kick * settings_.gravity);
}

// This and the next two are inlined whole: a call would force both bodies of a contact out of the registers.
[[gnu::flatten]] void World::warmStart() {
  for (JointConstraint& link : jointConstraints_) {
    for (const Constraint& constraint : link.usedConstraints())
      constraint.apply(constraint.impulse, solverBodies_[link.a], solverBodies_[link.b]);
  }
  for (const ContactConstraint& contact : contacts_.constraints) {
    SolverBody a = solverBodies_[contact.a];
    SolverBody b = solverBodies_[contact.b];
    contact.normal.apply(contact.normal.impulse, a, b);
    contact.tangent.apply(contact.tangent.impulse, a, b);
    solverBodies_[contact.a] = a;
    solverBodies_[contact.b] = b;
  }
}

[[gnu::flatten]] void World::solveJointsAndContacts() {
  if (tug_)
    tug_->solveConstraints(solverBodies_);
  for (JointConstraint& link : jointConstraints_)
    link.aim(solverBodies_, h_, gentleTurn_);
  jointSystem_.solve(jointConstraints_, solverBodies_);
  solveContacts(contacts_.constraints, solverBodies_, nothingGiven);
}

[[gnu::flatten]] void World::correctPositions() {
  const double h = h_;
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
  const auto isLoose = [&](const JointConstraint& link) {
    const double error = std::abs(link.errors[0]) + (link.length > 0 ? 0 : std::abs(link.errors[1]));
    return error > 1e-4 * bodies_[std::min(link.a, link.b)].properties->slop;
  };
  if (std::ranges::none_of(jointConstraints_, isLoose) &&
      std::ranges::none_of(overlaps_, [](const Overlap& overlap) { return overlap.constraint.target > 0; }))
    return overlaps_.clear();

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
  for (int i = 0; i < settings_.iterations; ++i) {
    pulse();
    for (JointConstraint& link : jointConstraints)
      link.solveConstraints(pseudoVelocities_);
    inStretches(
        overlaps_.size(), [](std::size_t) { return false; },
        [&](std::size_t k) {
          Overlap& overlap = overlaps_[k];
          solve(overlap.constraint, pseudoVelocities_[overlap.a], pseudoVelocities_[overlap.b], 0, infinity);
          return k + 1;
        });
  }
  overlaps_.clear();
}

void World::moveUpToWalls() {
  pseudoVelocities_.resize(solverBodies_.size());
  sweptStops_ = 0;
  for (BodyId i = 0; i < bodies_.size(); ++i) {
    const Stride stride{h_ * (solverBodies_[i].velocity + pseudoVelocities_[i].velocity),
                        h_ * (solverBodies_[i].spin + pseudoVelocities_[i].spin)};
    const double fraction = finder_.fractionUpToWalls(bodies_, i, stride);
    bodies_[i].centre = bodies_[i].centre + fraction * stride.move;
    bodies_[i].angle += fraction * stride.turn;
    if (fraction < 1) {
      // It loses the rest of the sub-step, so it keeps no speed from a fall that it has not made.
      solverBodies_[i].velocity = solverBodies_[i].velocity - (1 - fraction) * h_ * settings_.gravity;
      ++sweptStops_;
    }
  }
  pseudoVelocities_.clear();
}

}  // namespace rebond
