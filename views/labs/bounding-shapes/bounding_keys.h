#pragma once

#include "model/scene/key.h"

namespace rebond {

struct BoundingKey {
  static constexpr ChoiceKey shape{"shape"};
  static constexpr NumberKey hitboxWidth{"hitbox_width"};
  static constexpr NumberKey hitboxHeight{"hitbox_height"};
  static constexpr ChoiceKey show{"show"};
  static constexpr ChoiceKey collisions{"collisions"};
};

}  // namespace rebond
