#pragma once

#include "model/scene/key.h"

namespace rebond {

struct GjkKey {
  static constexpr ChoiceKey show{"show"};
  static constexpr NumberKey direction{"direction"};
  static constexpr SwitchKey allPoints{"all_points"};
};

}  // namespace rebond
