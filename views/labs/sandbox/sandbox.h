#pragma once

#include <QCoreApplication>

#include "model/dynamics/rigid/exact_motion.h"
#include "views/run/lab.h"

namespace rebond {

struct SandboxText {
  Q_DECLARE_TR_FUNCTIONS(SandboxText)
};

/// The run's measurements. Those of a pair come in twos: the first free body, then the second.
enum SandboxColumn : std::uint8_t {
  MomentumX,
  MomentumY,
  KineticEnergy,
  PotentialEnergy,
  TotalEnergy,
  DeepestOverlap,
  PairVelocity,
  PairMomentum = PairVelocity + 2,
  PairExact = PairMomentum + 2,
  SandboxColumns = PairExact + 2
};

/// What a run keeps from one input to the next.
struct SandboxSetup {
  SandboxSetup(Scene given, std::optional<ExactMotion> known);

  QString nameOf(std::size_t ofPair) const;

  Scene scene;                    ///< Its bodies are as they were last set.
  std::vector<std::size_t> pair;  ///< The first free bodies: two at most.
  std::size_t freeBodies = 0;
  std::optional<ExactMotion> exact;
  Vec2 axis{1, 0};  ///< Along which the pair's velocities are given.
};

struct SandboxView {
  const SandboxSetup& setup;
  const World& world;
  Tick tick;
  Bounds focus;

  double time() const { return static_cast<double>(tick) * world.settings().h; }
  /// A length that suits the picture, for arrows that have none.
  double yardstick() const { return 0.05 * length(focus.size()); }
};

void drawBodies(const SandboxView& view, const World& world, Frame& frame);
void drawContacts(const SandboxView& view, const World& world, Frame& frame);
void drawVelocities(const World& world, double seconds, Drawing& drawing);
std::vector<Chart> sandboxCharts(const SandboxView& view, const History& history, std::span<const double> now,
                                 const QString& wanted);
/// Draws the step that the cue asks for, and gives the world one sub-step on.
World narrateTick(const SandboxView& view, const Cue& cue, Frame& frame);

}  // namespace rebond
