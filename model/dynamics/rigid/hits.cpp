#include <ranges>
#include <utility>

#include "model/dynamics/rigid/contact_solver.h"
#include "model/dynamics/rigid/world.h"

// Hits take no time, so they are solved apart from the forces that last.

namespace rebond {
namespace {

constexpr int leastBounceRounds = 32;

/// Some of a world's contacts and all its joints, to be solved with no effect on the impulses that it keeps.
class Round {
 public:
  template <class Test>
  Round(const Contacts& all, const Test& takes, std::span<const JointConstraint> joints,
        JointSystem& jointSystem, std::span<SolverBody> solverBodies)
      : joints_(joints.begin(), joints.end()), jointSystem_(jointSystem), solverBodies_(solverBodies) {
    for (std::size_t i = 0; i < all.points.size(); ++i) {
      if (!takes(i))
        continue;
      if (!taken_.empty())
        contacts_.back().sharesSideWithNext = all.points[taken_.back()].pieces == all.points[i].pieces;
      contacts_.emplace_back(all.constraints[i]).sharesSideWithNext = false;
      taken_.push_back(i);
    }
    given_.resize(taken_.size());
  }

  std::span<const std::size_t> taken() const { return taken_; }
  Constraint& normal(std::size_t i) { return contacts_[i].normal; }

  /// Makes every impulse this many times what it is, and gives it.
  void giveAgain(double share) {
    forEachConstraint([&](Constraint& constraint, BodyId a, BodyId b) {
      constraint.apply(constraint.impulse *= share, solverBodies_[a], solverBodies_[b]);
    });
  }
  /// The solver may add to this much of a normal impulse, but not take it back.
  void fix(std::size_t i, double impulse) { contacts_[i].normal.impulse -= given_[i] = impulse; }

  /// A heavy body that hits a light one on the floor takes very many passes to feel that floor. So passes go
  /// on while they change anything and there is work to spare, and each leans further the way that the last
  /// ones went: the nonsmooth nonlinear conjugate gradient method.
  void settle(int leastPasses, std::int64_t& spareWork) {
    struct Course {
      double impulse;
      double lean = 0;
    };
    std::vector<Course> courses;
    forEachConstraint(
        [&](Constraint& constraint, BodyId, BodyId) { courses.push_back({constraint.impulse}); });
    double lastChange = 0;
    for (int pass = 1;; ++pass) {
      jointSystem_.solve(joints_, solverBodies_);
      solveContacts(contacts_, solverBodies_, [&](std::size_t i) { return given_[i]; });
      spareWork -= std::ssize(courses) + 1;
      double change = 0;
      double size = std::inner_product(given_.begin(), given_.end(), given_.begin(), 0.0);
      auto course = courses.begin();
      forEachConstraint([&](Constraint& constraint, BodyId, BodyId) {
        change += std::pow(constraint.impulse - course++->impulse, 2);
        size += std::pow(constraint.impulse, 2);
      });
      if (!(change > 1e-22 * size) || (pass >= leastPasses && spareWork <= 0))
        return;
      const double kept = pass >= leastPasses && change < lastChange ? change / lastChange : 0;
      lastChange = change;
      course = courses.begin();
      forEachConstraint([&](Constraint& constraint, BodyId a, BodyId b) {
        const double further = kept * course->lean;
        course->lean = further + constraint.impulse - course->impulse;
        course++->impulse = constraint.impulse += further;
        constraint.apply(further, solverBodies_[a], solverBodies_[b]);
      });
    }
  }

 private:
  template <class Act>
  void forEachConstraint(const Act& act) {
    for (JointConstraint& joint : joints_) {
      for (Constraint& constraint : joint.usedConstraints())
        act(constraint, joint.a, joint.b);
    }
    for (ContactConstraint& contact : contacts_) {
      act(contact.normal, contact.a, contact.b);
      act(contact.tangent, contact.a, contact.b);
    }
  }

  std::vector<std::size_t> taken_;
  std::vector<ContactConstraint> contacts_;
  std::vector<double> given_;
  std::vector<JointConstraint> joints_;
  JointSystem& jointSystem_;
  std::span<SolverBody> solverBodies_;
};

}  // namespace

bool World::isHit(std::size_t contact) const {
  const ContactConstraint& constraint = contacts_.constraints[contact];
  const Constraint& normal = constraint.normal;
  // What gravity adds in a sub-step or two is weight being carried.
  const double slowest =
      h_ * (2 * std::abs(dot(settings_.gravity, normal.axis)) + 0.1 * length(settings_.gravity)) + 1e-9;
  return normal.speed(solverBodies_[constraint.a], solverBodies_[constraint.b]) < normal.target - slowest;
}

// A game engine leaves a hit with no restitution to its iterations. Their warm start then throws a heavy body
// back from a light one.
bool World::needsRound(std::size_t contact) const {
  return (contacts_.points[contact].restitution > 0 || (substeps_ > 1 && spareWork_ > 0)) && isHit(contact);
}

// Brings the velocities to the moment of the positions. A bounce of any others would change the energy.
void World::catchUp() {
  prepareJoints();
  if (lag_ == 0)
    return;
  Round lasting(
      contacts_, [&](std::size_t i) { return !needsRound(i); }, jointConstraints_, jointSystem_,
      solverBodies_);
  accelerate(solverBodies_, lag_ * settings_.gravity);
  lasting.giveAgain(settings_.warmStarting && kick_ > 0 ? lag_ / kick_ : 0);
  std::int64_t noWork = 0;
  lasting.settle(settings_.iterations, noWork);
  lag_ = 0;
}

// Poisson's law: the bodies first stop closing, then get e times that impulse again. Asking for e times the
// speed gives the same when nothing else acts, but adds energy together with friction.
//
// A springy contact that is not yet hit waits for a later round, so a hit runs down a row of balls one ball
// at a time. Dead contacts and joints take part in every round, so a ball still bounces on a resting crate.
void World::bounceOnce() {
  std::vector<ManifoldPoint>& points = contacts_.points;
  Round round(
      contacts_, [&](std::size_t i) { return points[i].restitution == 0 || isHit(i); }, jointConstraints_,
      jointSystem_, solverBodies_);
  const std::span taken = round.taken();
  double springiest = 0;
  for (std::size_t i = 0; i < taken.size(); ++i) {
    springiest = std::max(springiest, points[taken[i]].restitution);
    if (points[taken[i]].restitution > 0)
      round.normal(i).target = 0;
  }
  round.giveAgain(0);
  round.settle(settings_.iterations, spareWork_);
  if (springiest == 0)
    return;
  round.giveAgain(springiest);
  for (std::size_t i = 0; i < taken.size(); ++i) {
    ManifoldPoint& point = points[taken[i]];
    const double stopping = round.normal(i).impulse / springiest;
    round.fix(i, point.restitution / springiest * round.normal(i).impulse);
    point.bounce += point.restitution > 0 ? (1 + point.restitution) * stopping : 0;
    hardestBounce_ = std::max(hardestBounce_, point.bounce);
  }
  round.settle(settings_.iterations, spareWork_);
}

void World::bounce() {
  const auto anyNeedsRound = [&] {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, contacts_.points.size()),
                               [&](std::size_t i) { return needsRound(i); });
  };
  if (!anyNeedsRound())
    return;

  catchUp();
  for (int round = 0; (round < leastBounceRounds || spareWork_ > 0) && anyNeedsRound(); ++round) {
    spareWork_ -= 16 + std::ssize(contacts_.points);  // for setting it up
    bounceOnce();
  }
}

}  // namespace rebond
