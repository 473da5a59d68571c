#pragma once

#include "model/scene/key.h"

namespace rebond {

struct BounceKey {
  static constexpr NumberKey restitution{"restitution"};
  static constexpr NumberKey h{"h"};
  static constexpr NumberKey height{"height"};
  static constexpr ListKey methods{"methods"};
  static constexpr ChoiceKey follow{"follow"};
  static constexpr ChoiceKey response{"response"};
  static constexpr NumberKey restSpeed{"rest_speed"};
  static constexpr NumberKey friction{"friction"};
  static constexpr NumberKey air{"air"};
  static constexpr NumberKey g{"g"};
  static constexpr NumberKey duration{"duration"};
  static constexpr NumberKey x0{"x0"};
  static constexpr NumberKey vx0{"vx0"};
  static constexpr NumberKey vy0{"vy0"};
  static constexpr NumberKey radius{"radius"};
  static constexpr SwitchKey walls{"walls"};
  static constexpr NumberKey width{"width"};
  static constexpr NumberKey slope{"slope"};
  static constexpr NumberKey slopeX{"slope_x"};
  static constexpr SwitchKey paddle{"paddle"};
  static constexpr NumberKey paddleSpeed{"paddle_speed"};
  static constexpr NumberKey paddleStroke{"paddle_stroke"};
  static constexpr NumberKey paddleWidth{"paddle_width"};
  static constexpr NumberKey paddleX{"paddle_x"};
  static constexpr NumberKey paddleY{"paddle_y"};
  static constexpr SwitchKey progressive{"progressive"};
  static constexpr ChoiceKey units{"units"};
  static constexpr NumberKey pixelsPerMetre{"pixels_per_metre"};
  static constexpr NumberKey screenHeight{"screen_height"};
};

}  // namespace rebond
