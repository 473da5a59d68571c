#pragma once

#include <cstdint>
#include <optional>

#include "model/dynamics/rigid/contact_finder.h"
#include "model/dynamics/rigid/joint_system.h"

namespace rebond {

struct SolverSettings {
  static constexpr int usualIterations = 8;

  double h = 1.0 / 60;  ///< Of a whole tick.
  Vec2 gravity{0, -9.81};
  int iterations = usualIterations;
  bool warmStarting = true;
  bool friction = true;
  bool correction = true;
  int substeps = 0;  ///< 0 is automatic.
};

enum class Phase : std::uint8_t { Pairs, Contacts, Bounce, Gravity, WarmStart, Iteration, Correction, Move };
struct PhaseDone {
  Phase phase;
  int iteration = 0;
};

/// Rigid bodies, moved by sequential impulses.
///
/// A tick of one sub-step is semi-implicit Euler, whose velocities are half a step behind its positions. A
/// tick of several is the leapfrog: its first sub-step adds half as much gravity, and the rest comes at its
/// end. So the velocities are those of the tick's own moment, and the next tick may be cut otherwise at no
/// cost.
class World {
 public:
  static constexpr int mostSubsteps = 1'024;

  World(const std::vector<Body>& bodies, const Joints& joints, const SolverSettings& settings);

  void configure(const SolverSettings& settings) { settings_ = settings; }
  void edit(const std::optional<Splice>& splice, const Joints& joints);
  void pull(const std::optional<MouseJoint>& tug);

  /// One tick.
  void step();
  /// Gives the number of sub-steps. With the next function, it lets a lab look inside a tick.
  int beginTick();

  template <class Trace = NoTrace>
  void substep(Trace&& trace = {}) {
    int n = settings_.iterations;
    findPairs();
    trace(PhaseDone{Phase::Pairs});
    findContacts();
    trace(PhaseDone{Phase::Contacts});
    bounce();
    trace(PhaseDone{Phase::Bounce});
    addGravity();
    trace(PhaseDone{Phase::Gravity});
    if (settings_.warmStarting) {
      warmStart();
      trace(PhaseDone{Phase::WarmStart});
    }
    for (int i = 0; i < n; ++i) {
      solveJointsAndContacts();
      trace(PhaseDone{Phase::Iteration, i});
    }
    if (settings_.correction) {
      correctPositions();
      trace(PhaseDone{Phase::Correction});
    }
    moveUpToWalls();
    trace(PhaseDone{Phase::Move});
  }

  const SolverSettings& settings() const { return settings_; }
  std::span<const RigidBody> bodies() const { return bodies_; }
  std::span<const SolverBody> solverBodies() const { return solverBodies_; }
  std::span<const JointConstraint> jointConstraints() const { return jointConstraints_; }
  const std::optional<JointConstraint>& tug() const { return tug_; }
  /// These are as they were last found.
  const ContactFinder& finder() const { return finder_; }
  const Contacts& contacts() const { return contacts_; }
  /// As a scene would hold it.
  Body bodyNow(std::size_t index) const;
  /// Whether a contact closes too fast to be weight that it carries.
  bool isHit(std::size_t contact) const;
  /// The largest impulse of a bounce so far.
  double hardestBounce() const { return hardestBounce_; }
  std::size_t bytes() const;

  // Of the tick under way, or else the last.
  int substeps() const { return substeps_; }
  /// The seconds of gravity that the sub-step has added.
  double kick() const { return kick_; }
  /// The seconds by which the velocities are behind the positions.
  double lag() const { return lag_; }
  /// How many bodies the swept test has stopped in the sub-step.
  std::size_t sweptStops() const { return sweptStops_; }

 private:
  // In substeps.cpp.
  double neededSubsteps() const;
  double affordableSubsteps() const;

  // In world_step.cpp.
  void findPairs() { finder_.findPairs(bodies_); }
  void findContacts();
  void prepareJoints();
  void addGravity();
  void warmStart();
  void solveJointsAndContacts();
  void correctPositions();
  void moveUpToWalls();

  // In hits.cpp.
  bool needsRound(std::size_t contact) const;
  void catchUp();
  void bounce();
  void bounceOnce();

  SolverSettings settings_;
  std::vector<RigidBody> bodies_;
  std::vector<SolverBody> solverBodies_;  ///< One for each body, and a last one for the world.
  /// The correction's velocities, which last one sub-step and so add no kinetic energy.
  std::vector<SolverBody> pseudoVelocities_;
  Joints joints_;
  std::vector<JointConstraint> jointConstraints_;
  JointSystem jointSystem_;
  std::optional<JointConstraint> tug_;
  ContactFinder finder_;
  Contacts contacts_;
  Contacts spare_;  ///< Kept for its memory, as is the next.
  struct Overlap {
    BodyId a;
    BodyId b;
    Constraint constraint;
  };
  std::vector<Overlap> overlaps_;

  int substeps_ = 1;
  double h_ = 0;  ///< Of a sub-step.
  double lag_ = 0;
  double kick_ = 0;             ///< The impulses that are kept were given over this long.
  std::int64_t spareWork_ = 0;  ///< How many more constraints the hits of this tick may solve.
  double gentleTurn_ = 0;       ///< Of `JointConstraint::aim`.

  std::size_t sweptStops_ = 0;
  double hardestBounce_ = 0;
};

}  // namespace rebond
