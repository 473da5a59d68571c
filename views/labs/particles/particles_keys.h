#pragma once

#include <array>

#include "model/scene/key.h"

namespace rebond {

struct ParticlesKey {
  static constexpr ListKey emitters{"emitters"};
  static constexpr SwitchKey weight{"weight"};
  static constexpr SwitchKey buoyancy{"buoyancy"};
  static constexpr SwitchKey drag{"drag"};
  static constexpr SwitchKey wind{"wind"};
  static constexpr NumberKey windSpeed{"wind_speed"};
  static constexpr SwitchKey swirl{"swirl"};
  static constexpr SwitchKey follow{"follow"};
  static constexpr ChoiceKey emitter{"emitter"};
  static constexpr SwitchKey dots{"dots"};
  static constexpr SwitchKey bounce{"bounce"};
  static constexpr NumberKey restitution{"restitution"};
  static constexpr NumberKey friction{"friction"};
  static constexpr NumberKey swirlSpeed{"swirl_speed"};
  static constexpr NumberKey g{"g"};
  static constexpr NumberKey seed{"seed"};
  static constexpr NumberKey duration{"duration"};

  struct OfEmitter {
    NumberKey rate, life, speed, angle, spread, drag, lift;
    PointKey position;
  };
  /// In the order of the effects.
  static constexpr std::array ofEmitters{OfEmitter{NumberKey("smoke_rate"),
                                                   NumberKey("smoke_life"),
                                                   NumberKey("smoke_speed"),
                                                   NumberKey("smoke_angle"),
                                                   NumberKey("smoke_spread"),
                                                   NumberKey("smoke_drag"),
                                                   NumberKey("smoke_lift"),
                                                   {NumberKey("smoke_x"), NumberKey("smoke_y")}},
                                         OfEmitter{NumberKey("dust_rate"),
                                                   NumberKey("dust_life"),
                                                   NumberKey("dust_speed"),
                                                   NumberKey("dust_angle"),
                                                   NumberKey("dust_spread"),
                                                   NumberKey("dust_drag"),
                                                   NumberKey("dust_lift"),
                                                   {NumberKey("dust_x"), NumberKey("dust_y")}},
                                         OfEmitter{NumberKey("fire_rate"),
                                                   NumberKey("fire_life"),
                                                   NumberKey("fire_speed"),
                                                   NumberKey("fire_angle"),
                                                   NumberKey("fire_spread"),
                                                   NumberKey("fire_drag"),
                                                   NumberKey("fire_lift"),
                                                   {NumberKey("fire_x"), NumberKey("fire_y")}},
                                         OfEmitter{NumberKey("fountain_rate"),
                                                   NumberKey("fountain_life"),
                                                   NumberKey("fountain_speed"),
                                                   NumberKey("fountain_angle"),
                                                   NumberKey("fountain_spread"),
                                                   NumberKey("fountain_drag"),
                                                   NumberKey("fountain_lift"),
                                                   {NumberKey("fountain_x"), NumberKey("fountain_y")}}};
};

}  // namespace rebond
