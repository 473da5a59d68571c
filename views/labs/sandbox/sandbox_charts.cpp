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
      curves.push_back(
          {{i == 0 ? "a" : "b", setup.nameOf(i), i == 0 ? Look::Blue : Look::Orange}, first + i});
    return curves;
  };

  std::vector<ColumnCurve> velocities = ofPair(PairVelocity);
  for (std::size_t i = 0; setup.exact && i < setup.pair.size(); ++i)
    velocities.insert(
        velocities.begin() + static_cast<std::ptrdiff_t>(i),
        {{i == 0 ? "exact/a" : "exact/b", SandboxText::tr("Exact, %1").arg(setup.nameOf(i)), Look::Thin},
         PairExact + i});
  chart("velocity",
        setup.axis == Vec2{1, 0} ? SandboxText::tr("Velocity along x (m/s)")
                                 : SandboxText::tr("Velocity (m/s)"),
        velocities);

  std::vector<ColumnCurve> momenta =
      setup.freeBodies == 2 ? ofPair(PairMomentum) : std::vector<ColumnCurve>();
  momenta.push_back({{"px", SandboxText::tr("Total along x"), Look::Green}, MomentumX});
  if (valuesOf(*history.curve(MomentumY)).size() > 1e-9 || now[MomentumY] != 0 || momenta.size() == 1)
    momenta.push_back({{"py", SandboxText::tr("Total along y"), Look::Vermilion}, MomentumY});
  chart("momentum", SandboxText::tr("Momentum (kg·m/s)"), momenta);

  std::vector<ColumnCurve> energies{
      {{"kinetic", SandboxText::tr("Kinetic"), Look::Vermilion}, KineticEnergy}};
  if (valuesOf(*history.curve(PotentialEnergy)) != Interval{0, 0})
    energies.insert(energies.end(),
                    {{{"potential", SandboxText::tr("Potential"), Look::Purple}, PotentialEnergy},
                     {{"mechanical", SandboxText::tr("Mechanical"), Look::Green}, TotalEnergy}});
  chart("energy", SandboxText::tr("Energy (J)"), energies);
  chart("overlap", SandboxText::tr("Overlap (mm)"),
        {{{"deepest", SandboxText::tr("Deepest"), Look::Vermilion}, DeepestOverlap}});
  return charts;
}

}  // namespace rebond
