#pragma once

#include <array>
#include <optional>

#include "model/integrators/systems.h"

namespace rebond {

/// Dry friction jumps at some velocity, and pushes back towards it from both sides. No step is short enough
/// to follow that. The true motion keeps to that velocity for as long as the other forces cannot overcome the
/// jump: this is Filippov's sliding motion. The velocity need not be 0 or steady, as on a belt or a shaken
/// table.
class Sliding {
 public:
  bool holdsAny() const { return holds_[0] || holds_[1] || holds_[2]; }

  /// Lets go, then holds each component of the velocity that a jump within `reach` can keep.
  void grip(const System& system, double t, State& state, double reach);
  /// Not a number where a hold would be lost.
  Vec3 acceleration(const System& system, double t, State state) const;
  /// Puts the velocities that are held back on their jumps. False if one is gone.
  bool settle(const System& system, double t, State& state) const;

 private:
  std::array<bool, 3> holds_{};
};

}  // namespace rebond
