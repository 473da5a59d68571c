#pragma once

#include <array>

#include "model/scene/key.h"

namespace rebond {

struct ProceduralKey {
  static constexpr ChoiceKey demo{"demo"};
  static constexpr NumberKey pace{"pace"};
  static constexpr SwitchKey even{"even"};
  static constexpr SwitchKey smooth{"smooth"};
  static constexpr NumberKey pictureRate{"picture_rate"};
  static constexpr SwitchKey parallax{"parallax"};
  static constexpr NumberKey omega{"omega"};
  static constexpr NumberKey pointX{"point_x"};
  static constexpr NumberKey pointY{"point_y"};
  static constexpr NumberKey parentOmega{"parent_omega"};
  static constexpr NumberKey childOmega{"child_omega"};
  static constexpr NumberKey arm{"arm"};
  static constexpr NumberKey parentX{"parent_x"};
  static constexpr NumberKey parentY{"parent_y"};
  static constexpr ChoiceKey order{"order"};
  static constexpr NumberKey rotation{"rotation"};
  static constexpr NumberKey scaleX{"scale_x"};
  static constexpr NumberKey scaleY{"scale_y"};
  static constexpr NumberKey offsetX{"offset_x"};
  static constexpr NumberKey offsetY{"offset_y"};
  static constexpr ChoiceKey easing{"easing"};
  static constexpr NumberKey from{"from"};
  static constexpr NumberKey to{"to"};
  static constexpr SwitchKey shortWay{"short_way"};
  static constexpr NumberKey wind{"wind"};
  static constexpr SwitchKey progressive{"progressive"};
  static constexpr NumberKey duration{"duration"};

  static constexpr PointKey point{pointX, pointY};
  static constexpr PointKey parent{parentX, parentY};
  static constexpr PointKey scale{scaleX, scaleY};
  static constexpr PointKey offset{offsetX, offsetY};
  static constexpr std::array keyframes{
      PointKey{NumberKey("key1_x"), NumberKey("key1_y")}, PointKey{NumberKey("key2_x"), NumberKey("key2_y")},
      PointKey{NumberKey("key3_x"), NumberKey("key3_y")}, PointKey{NumberKey("key4_x"), NumberKey("key4_y")}};
};

}  // namespace rebond
