#pragma once

#include "model/scene/scene.h"

namespace rebond {

// How what the user does during an open-ended run becomes its input log.

/// Where a run stands when the user edits it.
struct Playhead {
  Tick tick = 0;
  Choices timeless = {};    ///< The parameters that hold for the whole run.
  bool bodiesMove = false;  ///< By themselves, so that the user holds keys or pulls on them.
  Hand hand = {};           ///< The user's own, which a replay's may differ from.
  std::optional<std::vector<Body>> arriving = {};  ///< How moving bodies reach this tick, before its input.
};

/// The scene whose log makes what is `shown` at the playhead become what is `wanted`.
Scene withEdit(Scene whole, Scene shown, Scene wanted, const Playhead& playhead);

/// The scene whose log has the user hold `hand` from this tick on. What was logged later is dropped.
/// `heldSince` is when they took up what they held `before`.
Scene withHand(Scene whole, Tick now, const Hand& hand, const Hand& before, Tick heldSince);

}  // namespace rebond
