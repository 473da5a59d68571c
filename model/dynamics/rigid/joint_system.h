#pragma once

#include "model/dynamics/rigid/joint_constraint.h"

namespace rebond {

/// Solves all the joints as one linear system. In turn, a light link passes a heavy load on so slowly that
/// the chain acts as a damper.
class JointSystem {
 public:
  /// Finds which joints share a body that moves.
  void connect(std::span<const JointConstraint> joints, std::span<const SolverBody> solverBodies);
  /// Of `factor`, in multiplications.
  double cost() const { return cost_; }
  /// For joints that are prepared. If not `together`, or if that would cost too much, they are solved in
  /// turn.
  void factor(std::span<const JointConstraint> joints, std::span<const SolverBody> solverBodies,
              bool together);
  void solve(std::span<JointConstraint> joints, std::span<SolverBody> solverBodies);

 private:
  /// One constraint. The matrix is kept from each row's first entry that is not 0, so a chain costs its
  /// length.
  struct Row {
    std::size_t joint;
    std::size_t constraint;
    std::size_t first;
    std::size_t start;  ///< Of its entries in `lower_`.
  };
  double& at(std::size_t row, std::size_t column) {
    return lower_[rows_[row].start + column - rows_[row].first];
  }

  std::vector<Row> rows_;
  std::vector<double> lower_;  ///< The Cholesky factor, with its diagonal inverted. Empty to solve in turn.
  std::vector<double> impulses_;
  double cost_ = 0;
};

}  // namespace rebond
