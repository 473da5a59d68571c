#pragma once

#include "model/scene/key.h"

namespace rebond {

struct PlatformerKey {
  static constexpr SwitchKey carry{"carry"};
  static constexpr SwitchKey seams{"seams"};
  static constexpr SwitchKey slopes{"slopes"};
  static constexpr SwitchKey substeps{"substeps"};
  static constexpr SwitchKey coyote{"coyote"};
  static constexpr SwitchKey buffer{"buffer"};
  static constexpr SwitchKey variableJump{"variable_jump"};
  static constexpr SwitchKey normals{"normals"};
  static constexpr SwitchKey pushOuts{"push_outs"};
  static constexpr SwitchKey state{"state"};
  static constexpr SwitchKey trail{"trail"};
  static constexpr SwitchKey closeUp{"close_up"};
  static constexpr NumberKey g{"g"};
  static constexpr NumberKey runSpeed{"run_speed"};
  static constexpr NumberKey jumpSpeed{"jump_speed"};
  static constexpr NumberKey coyoteTime{"coyote_time"};
  static constexpr NumberKey bufferTime{"buffer_time"};
  static constexpr NumberKey patrol{"patrol"};
  static constexpr SwitchKey respawn{"respawn"};
  static constexpr NumberKey duration{"duration"};
};

}  // namespace rebond
