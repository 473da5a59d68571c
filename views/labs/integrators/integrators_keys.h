#pragma once

#include <array>

#include "model/scene/key.h"

namespace rebond {

struct IntegratorsKey {
  static constexpr ChoiceKey system{"system"};
  static constexpr NumberKey h{"h"};
  static constexpr NumberKey stiffness{"stiffness"};
  static constexpr NumberKey drag{"drag"};
  static constexpr NumberKey angle0{"angle0"};
  static constexpr FormulaKey ax{"ax"};
  static constexpr FormulaKey ay{"ay"};
  static constexpr FormulaKey az{"az"};
  static constexpr NumberKey duration{"duration"};
  static constexpr ListKey methods{"methods"};
  static constexpr ChoiceKey follow{"follow"};
  static constexpr ChoiceKey picture{"picture"};
  static constexpr ListKey arrows{"arrows"};
  static constexpr NumberKey interval{"interval"};
  static constexpr ListKey vectors{"vectors"};
  static constexpr ChoiceKey differences{"differences"};
  static constexpr NumberKey azimuth{"azimuth"};
  static constexpr NumberKey elevation{"elevation"};
  static constexpr NumberKey accuracy{"accuracy"};
  static constexpr SwitchKey progressive{"progressive"};
  static constexpr SwitchKey byHand{"by_hand"};
  static constexpr ChoiceKey component{"component"};
  static constexpr FormulaKey xExact{"x_exact"};
  static constexpr FormulaKey yExact{"y_exact"};
  static constexpr FormulaKey zExact{"z_exact"};
  static constexpr NumberKey g{"g"};
  static constexpr NumberKey mass{"mass"};
  static constexpr NumberKey damping{"damping"};
  static constexpr NumberKey length{"length"};
  static constexpr NumberKey gm{"gm"};
  static constexpr NumberKey release{"release"};
  static constexpr NumberKey x0{"x0"};
  static constexpr NumberKey y0{"y0"};
  static constexpr NumberKey z0{"z0"};
  static constexpr NumberKey vx0{"vx0"};
  static constexpr NumberKey vy0{"vy0"};
  static constexpr NumberKey vz0{"vz0"};
  static constexpr NumberKey launchSpeed{"launch_speed"};
  static constexpr NumberKey launchAngle{"launch_angle"};
  static constexpr NumberKey spin0{"spin0"};
  static constexpr SwitchKey ground{"ground"};
  static constexpr NumberKey density{"density"};
  static constexpr NumberKey fluidDensity{"fluid_density"};
  static constexpr SwitchKey asymptote{"asymptote"};
  static constexpr FormulaKey constants{"constants"};
  static constexpr FormulaKey slope{"slope"};
  static constexpr NumberKey tableRows{"table_rows"};
  static constexpr NumberKey flash{"flash"};

  // By component.
  static constexpr std::array accelerations{ax, ay, az};
  static constexpr std::array solutions{xExact, yExact, zExact};
};

}  // namespace rebond
