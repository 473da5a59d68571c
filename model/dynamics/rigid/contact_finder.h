#pragma once

#include <span>

#include "model/broadphase/grid.h"
#include "model/collision/contact_points.h"
#include "model/dynamics/rigid/rigid_body.h"
#include "model/dynamics/rigid/wall_sweep.h"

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
  double bounce;  ///< The impulse of this sub-step's bounces.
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

  /// How much of its stride a body can make without passing a static one. A slow body can make it all.
  double fractionUpToWalls(std::span<const RigidBody> bodies, BodyId body, const Stride& stride) const;

  bool hasSearched() const { return !roomyBoxes_.empty(); }
  std::size_t freePieces() const { return pieces_.size() - walls_.size(); }
  /// Of testing the pairs, in pairs of boxes.
  double work() const;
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
    double room;  ///< By which its box is widened for the grid.
    bool hasNeighbours = false;
  };
  bool mayCollide(const Owner& a, const Owner& b) const;
  std::vector<BodyPair> pairsAmong(std::span<const Bounds> boxes);
  void findNeighbours();
  /// The push that frees the second piece, and where. There is no point if they are apart.
  std::pair<Vec2, ContactPoints> manifoldOf(BodyPair pair, double slop) const;

  std::vector<Convex> pieces_;
  std::vector<Owner> owners_;
  std::vector<Bounds> boxes_;
  std::vector<BodyPair> joined_;
  /// The grid is searched again only when a piece has left its roomy box.
  std::vector<Bounds> roomyBoxes_;
  std::vector<BodyPair> nearPairs_;
  std::vector<BodyPair> pairs_;
  BodyIds walls_;  ///< The static pieces.
  /// Pieces that may make one surface, both ways round and sorted: static ones, or those of one body.
  std::vector<BodyPair> neighbours_;
  double cellSize_ = 1;
  Grid grid_;
};

}  // namespace rebond
