#pragma once

#include "model/scene/key.h"

namespace rebond {

struct SandboxKey {
  static constexpr NumberKey iterations{"iterations"};
  static constexpr NumberKey substeps{"substeps"};
  static constexpr SwitchKey warmStarting{"warm_starting"};
  static constexpr SwitchKey friction{"friction"};
  static constexpr SwitchKey correction{"correction"};
  static constexpr SwitchKey oneContact{"one_contact"};
  static constexpr SwitchKey contacts{"contacts"};
  static constexpr SwitchKey velocities{"velocities"};
  static constexpr NumberKey g{"g"};
  static constexpr NumberKey duration{"duration"};
};

}  // namespace rebond
