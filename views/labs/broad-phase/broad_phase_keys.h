#pragma once

#include "model/scene/key.h"

namespace rebond {

struct BroadPhaseKey {
  static constexpr ChoiceKey method{"method"};
  static constexpr NumberKey count{"count"};
  static constexpr ChoiceKey crowd{"crowd"};
  static constexpr SwitchKey moving{"moving"};
  static constexpr NumberKey cell{"cell"};
  static constexpr NumberKey capacity{"capacity"};
  static constexpr NumberKey layers{"layers"};
  static constexpr ListKey meet{"meet"};
  static constexpr SwitchKey structure{"structure"};
  static constexpr SwitchKey lines{"lines"};
  static constexpr NumberKey pointed{"pointed"};
  static constexpr NumberKey seed{"seed"};
  static constexpr NumberKey duration{"duration"};
};

}  // namespace rebond
