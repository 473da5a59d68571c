#include "views/labs/sandbox/sandbox.h"
#include "views/labs/sandbox/sandbox_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {

auto sandboxCharts(const SandboxView& view, const History& history, std::span<const double> now,
                   const QString& wanted) -> std::vector<Chart> {
  const SandboxSetup& setup = view.setup;
  std::vector<Chart> charts;
  const auto chart = [&](const char* id, const QString& title, const std::vector<ColumnCurve>& curves) {
    if (isChartShown(setup.scene, id, wanted))
      charts.push_back(
          playedChart(id, title, setup.scene.get(SandboxKey::duration), view.time(), history, now, curves));
  };
  const auto ofPair = [&](std::size_t first) {
    std::vector<ColumnCurve> curves;
    curves.reserve(setup.pair.size());
    for (std::size_t i = 0; i < setup.pair.size(); ++i)
      curves.push_back({{setup.nameOf(i), i == 0 ? Role::SemiImplicit : Role::Midpoint}, first + i});
    return curves;
  };

  std::vector<ColumnCurve> velocities = ofPair(PairVelocity);
  for (std::size_t i = 0; setup.exact && i < setup.pair.size(); ++i)
    velocities.insert(velocities.begin() + static_cast<std::ptrdiff_t>(i),
                      {{SandboxText::tr("Exact, %1").arg(setup.nameOf(i)), Role::Exact}, PairExact + i});
  chart("velocity",
        setup.axis == Vec2{1, 0} ? SandboxText::tr("Velocity along x (m/s)")
                                 : SandboxText::tr("Velocity (m/s)"),
        velocities);

  std::vector<ColumnCurve> momenta =
      setup.freeBodies == 2 ? ofPair(PairMomentum) : std::vector<ColumnCurve>();
  momenta.push_back({{SandboxText::tr("Total along x"), Role::Verlet}, MomentumX});
  if (valuesOf(*history.curve(MomentumY)).size() > 1e-9 || now[MomentumY] != 0 || momenta.size() == 1)
    momenta.push_back({{SandboxText::tr("Total along y"), Role::Euler}, MomentumY});
  chart("momentum", SandboxText::tr("Momentum (kg·m/s)"), momenta);

  std::vector<ColumnCurve> energies{{{SandboxText::tr("Kinetic"), Role::Euler}, KineticEnergy}};
  if (valuesOf(*history.curve(PotentialEnergy)) != Interval{0, 0})
    energies.insert(energies.end(), {{{SandboxText::tr("Potential"), Role::Rk4}, PotentialEnergy},
                                     {{SandboxText::tr("Mechanical"), Role::Verlet}, TotalEnergy}});
  chart("energy", SandboxText::tr("Energy (J)"), energies);
  chart("overlap", SandboxText::tr("Overlap (mm)"),
        {{{SandboxText::tr("Deepest"), Role::Euler}, DeepestOverlap}});
  return charts;
}

}  // namespace rebond
