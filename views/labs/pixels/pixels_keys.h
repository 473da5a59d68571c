#pragma once

#include "model/scene/key.h"

namespace rebond {

struct PixelsKey {
  static constexpr ChoiceKey method{"method"};
  static constexpr SwitchKey masks{"masks"};
  static constexpr NumberKey detail{"detail"};
  static constexpr SwitchKey byRow{"by_row"};
  static constexpr SwitchKey chart{"chart"};
};

}  // namespace rebond
