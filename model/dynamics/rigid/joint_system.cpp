#include "model/dynamics/rigid/joint_system.h"

namespace rebond {
namespace {

constexpr double highestCost = 1e6;
/// Joints may repeat one another, and a bridge that is quite straight would need an endless tension. So each
/// solution gives way by this share, which the next iteration takes up where it can.
constexpr double give = 1e-4;

/// The change in one constraint's speed for a unit impulse in another.
double couplingOf(const JointConstraint& one, const Constraint& along, const JointConstraint& other,
                  const Constraint& across, std::span<const SolverBody> solverBodies) {
  const auto through = [&](BodyId body, double arm, BodyId otherBody, double otherArm) {
    return body != otherBody ? 0
                             : solverBodies[body].inverseMass * dot(along.axis, across.axis) +
                                   solverBodies[body].inverseInertia * arm * otherArm;
  };
  return through(one.a, along.armA, other.a, across.armA) + through(one.b, along.armB, other.b, across.armB) -
         through(one.a, along.armA, other.b, across.armB) - through(one.b, along.armB, other.a, across.armA);
}

}  // namespace

void JointSystem::connect(std::span<const JointConstraint> joints, std::span<const SolverBody> solverBodies) {
  rows_.clear();
  lower_.clear();
  cost_ = 0;
  std::vector<std::size_t> firstRowOf(joints.empty() ? 0 : solverBodies.size(), SIZE_MAX);
  std::size_t entries = 0;
  for (std::size_t joint = 0; joint < joints.size(); ++joint) {
    std::size_t first = rows_.size();
    for (const BodyId body : {joints[joint].a, joints[joint].b}) {
      if (solverBodies[body].inverseMass > 0)
        first = std::min(first, firstRowOf[body] = std::min(firstRowOf[body], rows_.size()));
    }
    for (std::size_t constraint = 0; constraint < joints[joint].constraintCount(); ++constraint) {
      const std::size_t width = rows_.size() - first + 1;
      rows_.push_back({joint, constraint, first, entries});
      entries += width;
      cost_ += static_cast<double>(width * width);
    }
  }
  impulses_.resize(rows_.size());
  if (cost_ > highestCost || rows_.empty()) {
    rows_.clear();
    cost_ = 0;
  }
}

void JointSystem::factor(std::span<const JointConstraint> joints, std::span<const SolverBody> solverBodies,
                         bool together) {
  lower_.clear();
  for (std::size_t i = 0; together && i < rows_.size(); ++i) {
    const JointConstraint& joint = joints[rows_[i].joint];
    for (std::size_t j = rows_[i].first; j <= i; ++j) {
      const JointConstraint& other = joints[rows_[j].joint];
      double entry = couplingOf(joint, joint.constraints[rows_[i].constraint], other,
                                other.constraints[rows_[j].constraint], solverBodies) *
                     (i == j ? 1 + give : 1);
      for (std::size_t k = std::max(rows_[i].first, rows_[j].first); k < j; ++k)
        entry -= at(i, k) * at(j, k);
      lower_.push_back(j < i ? entry * at(j, j) : (entry > 0 ? 1 / std::sqrt(entry) : 0));
    }
  }
}

void JointSystem::solve(std::span<JointConstraint> joints, std::span<SolverBody> solverBodies) {
  if (lower_.empty()) {
    for (JointConstraint& joint : joints)
      joint.solveConstraints(solverBodies);
    return;
  }
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const JointConstraint& joint = joints[rows_[i].joint];
    const Constraint& constraint = joint.constraints[rows_[i].constraint];
    double lack = constraint.target - constraint.speed(solverBodies[joint.a], solverBodies[joint.b]);
    for (std::size_t j = rows_[i].first; j < i; ++j)
      lack -= at(i, j) * impulses_[j];
    impulses_[i] = lack * at(i, i);
  }
  for (std::size_t i = rows_.size(); i-- > 0;) {
    const double impulse = impulses_[i] * at(i, i);
    for (std::size_t j = rows_[i].first; j < i; ++j)
      impulses_[j] -= at(i, j) * impulse;
    JointConstraint& joint = joints[rows_[i].joint];
    Constraint& constraint = joint.constraints[rows_[i].constraint];
    constraint.impulse += impulse;
    constraint.apply(impulse, solverBodies[joint.a], solverBodies[joint.b]);
  }
}

}  // namespace rebond
