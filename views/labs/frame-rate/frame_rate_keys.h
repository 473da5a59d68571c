#pragma once

#include "model/scene/key.h"

namespace rebond {

struct FrameRateKey {
  static constexpr ChoiceKey loop{"loop"};
  static constexpr NumberKey h{"h"};
  static constexpr NumberKey rateA{"rate_a"};
  static constexpr NumberKey rateB{"rate_b"};
  static constexpr NumberKey rateC{"rate_c"};
  static constexpr ListKey machines{"machines"};
  static constexpr ChoiceKey follow{"follow"};
  static constexpr SwitchKey progressive{"progressive"};
  static constexpr NumberKey jitter{"jitter"};
  static constexpr NumberKey longFrame{"long_frame"};
  static constexpr NumberKey longFrameAt{"long_frame_at"};
  static constexpr NumberKey updateCost{"update_cost"};
  static constexpr SwitchKey capped{"capped"};
  static constexpr NumberKey cap{"cap"};
  static constexpr NumberKey v0{"v0"};
  static constexpr NumberKey g{"g"};
  static constexpr NumberKey duration{"duration"};
};

}  // namespace rebond
