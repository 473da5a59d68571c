#pragma once

#include <span>

#include "model/broadphase/grid.h"
#include "model/dynamics/rigid/rigid_body.h"

namespace rebond {

/// One point at which two bodies press on each other. The normal goes from a to b.
struct ContactConstraint {
  BodyId a;
  BodyId b;
  bool sharesSideWithNext;
  double friction;
  Constraint normal;
  Constraint tangent;
};

/// A point of a pair's manifold, which has one or two. The solver's inner loop need not read it.
struct ManifoldPoint {
  BodyPair pieces;
  Vec2 at;
  double depth;
  double slop;
  double restitution;
  double bounce;  ///< The impulse of this tick's bounces.
  std::uint8_t end;
};

/// Both lists are in the order of the pieces.
struct Contacts {
  std::vector<ContactConstraint> constraints;
  std::vector<ManifoldPoint> points;
};

/// The grid, then the separating axis test. Layer 0 meets every layer, and any other only itself and 0.
class ContactFinder {
 public:
  /// `joined` is sorted. Those pairs of bodies never collide.
  void setBodies(std::span<const RigidBody> bodies, std::vector<BodyPair> joined);
  void findPairs(std::span<const RigidBody> bodies);
  /// A point that was in `before` starts with the impulses that it had there.
  void findContacts(std::span<const RigidBody> bodies, std::span<const SolverBody> solverBodies,
                    const Contacts& before, Contacts& found) const;

  /// Of each convex piece.
  std::span<const Bounds> boxes() const { return boxes_; }
  std::span<const BodyPair> pairs() const { return pairs_; }
  /// How many pieces come before a body's own.
  BodyId firstPieceOf(std::size_t body) const;

 private:
  struct Owner {
    BodyId body;
    int layer;
    bool isStatic;
    double rootOfFriction;
    double restitution;
    double slop;
  };
  bool mayCollide(const Owner& a, const Owner& b) const;
  void keepInOrder(std::span<const BodyPair> pairs);

  std::vector<Convex> pieces_;
  std::vector<Owner> owners_;
  std::vector<Bounds> boxes_;
  std::vector<BodyPair> joined_;
  std::vector<BodyPair> pairs_;
  double cellSize_ = 1;
  Grid grid_;
};

}  // namespace rebond
