#pragma once

#include "model/scene/key.h"

namespace rebond {

struct CirclesKey {
  static constexpr SwitchKey wrongTest{"wrong_test"};
};

}  // namespace rebond
