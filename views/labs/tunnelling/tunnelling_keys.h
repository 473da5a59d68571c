#pragma once

#include "model/scene/key.h"

namespace rebond {

struct TunnellingKey {
  static constexpr NumberKey h{"h"};
  static constexpr NumberKey substeps{"substeps"};
  static constexpr ListKey methods{"methods"};
};

}  // namespace rebond
