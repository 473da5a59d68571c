#pragma once

#include "model/scene/key.h"

namespace rebond {

struct SatKey {
  static constexpr SwitchKey allAxes{"all_axes"};
  static constexpr SwitchKey spread{"spread"};
  static constexpr SwitchKey boundingBoxes{"bounding_boxes"};
  static constexpr SwitchKey freeAxis{"free_axis"};
  static constexpr NumberKey axisAngle{"axis_angle"};
  static constexpr SwitchKey separatingLine{"separating_line"};
  static constexpr SwitchKey pushOut{"push_out"};
  static constexpr SwitchKey byAxis{"by_axis"};
  static constexpr SwitchKey sight{"sight"};
  static constexpr SwitchKey voronoi{"voronoi"};
  static constexpr ChoiceKey concave{"concave"};
  static constexpr SwitchKey depthChart{"depth_chart"};
  static constexpr SwitchKey vector{"vector"};
  static constexpr NumberKey vectorX{"vector_x"};
  static constexpr NumberKey vectorY{"vector_y"};
  static constexpr SwitchKey numberedGrid{"numbered_grid"};
  static constexpr SwitchKey coordinates{"coordinates"};
};

}  // namespace rebond
