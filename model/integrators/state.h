#pragma once

#include "model/core/vec3.h"

namespace rebond {

struct State {
  Vec3 position;
  Vec3 velocity;
  bool operator==(const State&) const = default;
};

/// How fast a state changes: the slopes of its position and of its velocity.
struct Slope {
  Vec3 velocity;
  Vec3 acceleration;
};

constexpr Slope operator+(const Slope& a, const Slope& b) {
  return {a.velocity + b.velocity, a.acceleration + b.acceleration};
}
constexpr Slope operator*(double k, const Slope& slope) {
  return {k * slope.velocity, k * slope.acceleration};
}
constexpr State operator+(const State& state, const Slope& change) {
  return {state.position + change.velocity, state.velocity + change.acceleration};
}
inline bool isFinite(const State& state) {
  return isFinite(state.position) && isFinite(state.velocity);
}

}  // namespace rebond
