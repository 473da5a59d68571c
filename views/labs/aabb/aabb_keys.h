#pragma once

#include "model/scene/key.h"

namespace rebond {

struct AabbKey {
  static constexpr ChoiceKey form{"form"};
  static constexpr ChoiceKey comparison{"comparison"};
};

}  // namespace rebond
