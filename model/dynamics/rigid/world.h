#pragma once

#include <cstdint>
#include <optional>

#include "model/dynamics/rigid/contact_finder.h"
#include "model/dynamics/rigid/joint_constraint.h"

namespace rebond {

struct SolverSettings {
  double h = 1.0 / 60;
  Vec2 gravity{0, -9.81};
  int iterations = 8;
  bool warmStarting = true;
  bool friction = true;
  bool correction = true;
};

enum class Phase : std::uint8_t { Pairs, Contacts, Bounce, Gravity, WarmStart, Iteration, Correction, Move };
struct PhaseDone {
  Phase phase;
  int iteration = 0;
};

/// Rigid bodies, moved by sequential impulses.
class World {
 public:
  World(const std::vector<Body>& bodies, const Joints& joints, const SolverSettings& settings);

  void configure(const SolverSettings& settings) { settings_ = settings; }
  void edit(const std::optional<Splice>& splice, const Joints& joints);
  void pull(const std::optional<MouseJoint>& tug);

  template <class Trace = NoTrace>
  void step(Trace&& trace = {}) {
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
    move();
    trace(PhaseDone{Phase::Move});
  }

  const SolverSettings& settings() const { return settings_; }
  std::span<const RigidBody> bodies() const { return bodies_; }
  std::span<const SolverBody> solverBodies() const { return solverBodies_; }
  std::span<const JointConstraint> jointConstraints() const { return jointConstraints_; }
  const std::optional<JointConstraint>& tug() const { return tug_; }
  /// These were found at the start of the last tick.
  const ContactFinder& finder() const { return finder_; }
  const Contacts& contacts() const { return contacts_; }
  /// As a scene would hold it.
  Body bodyNow(std::size_t index) const;
  /// The speed at which a contact would part if it bounced now. Nothing if it comes too slowly for that.
  std::optional<double> reboundOf(std::size_t contact) const;
  std::size_t bytes() const;

 private:
  void findPairs() { finder_.findPairs(bodies_); }
  void findContacts();
  void bounce();
  bool bounceOnce();
  void addGravity();
  void warmStart();
  void solveJointsAndContacts();
  void correctPositions();
  void move();

  SolverSettings settings_;
  std::vector<RigidBody> bodies_;
  std::vector<SolverBody> solverBodies_;  ///< One for each body, and a last one for the world.
  std::vector<SolverBody>
      pseudoVelocities_;  ///< The correction's velocities, which last one tick and so add no energy.
  std::vector<std::uint8_t>
      isFalling_;  ///< 0 for a body that is static, or that rested on another at the last tick.
  Joints joints_;
  std::vector<JointConstraint> jointConstraints_;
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
};

}  // namespace rebond
