#include "lessons/format/numbers.h"
#include "views/labs/integrators/experiment.h"

namespace rebond {
namespace {

constexpr Tick rowsByHand = 5;

/// Enough to tell one step from the next.
int timeDecimals(double h) {
  return std::clamp(1 - static_cast<int>(std::floor(std::log10(h))), 2, 10);
}

Table statesTable(const MotionView& view) {
  const Experiment& experiment = view.experiment;
  const double initialEnergy = energyOf(experiment.system, experiment.start);
  Table table{MotionText::tr("At this step"),
              {"", experiment.symbol(Quantity::Position) + " (m)", MotionText::tr("error (m)"),
               initialEnergy == 0 ? "E − E₀ (J)" : "E / E₀"}};
  for (std::size_t track = 0; track < experiment.tracks(); ++track) {
    const State state = view.stateOf(track);
    const double energy = energyOf(experiment.system, state);
    const double error = view.errorOf(track);
    // An error too small for these decimals is still worth seeing, unless it is only rounding.
    const bool isTiny =
        std::abs(error) < 5e-5 && std::abs(error) > 1e-12 * std::max(1.0, length(state.position));
    if (view.hasDiverged(track))
      table.rows.push_back({{experiment.nameOf(track), {}, {MotionText::tr("diverged"), Role::Muted}, {}}});
    else
      table.rows.push_back({{experiment.nameOf(track),
                             {fixed(state.position[experiment.component], 4)},
                             {isTiny ? significant(error, 1) : fixed(error, 4)},
                             {fixed(initialEnergy == 0 ? energy : energy / initialEnergy, 3)}}});
  }
  return table;
}

/// The first steps of the followed method, filled in as the run reaches them.
Table handTable(const MotionView& view) {
  const Experiment& experiment = view.experiment;
  const Phrase name = experiment.nameOf(experiment.followed);
  const QString position = experiment.symbol(Quantity::Position);
  Table table{name.text,
              {"n", "t (s)", experiment.symbol(Quantity::Velocity) + " (m/s)", position + " (m)",
               MotionText::tr("exact %1").arg(position)}};
  Comparison worked(experiment.system, experiment.start, experiment.h,
                    std::span(experiment.methods).subspan(experiment.followed - 1, 1));
  for (; worked.steps() < std::min(rowsByHand, experiment.ticks + 1); worked.advance()) {
    const State& state = worked.runners()[0].state;
    Table::Row row{
        {{QString::number(worked.steps())}, {fixed(worked.time(), timeDecimals(experiment.h))}, {}, {}, {}}};
    if (worked.steps() <= view.now.steps()) {
      row.cells[2] = {significant(state.velocity[experiment.component]), name.role};
      row.cells[3] = {significant(state.position[experiment.component]), name.role};
      row.cells[4] = {significant(worked.exact().position[experiment.component])};
    }
    if (worked.steps() == view.now.steps())
      row.highlight = Role::Muted;
    table.rows.push_back(row);
  }
  return table;
}

}  // namespace

std::vector<Table> motionTables(const MotionView& view) {
  return {view.experiment.scene.isOn("by_hand") ? handTable(view) : statesTable(view)};
}

std::vector<NamedValue> motionValues(const MotionView& view) {
  const Experiment& experiment = view.experiment;
  std::vector<NamedValue> values{
      {"t", view.now.time(), withUnit(fixed(view.now.time(), timeDecimals(experiment.h)), "s")},
      {"n", static_cast<double>(view.now.steps()), QString::number(view.now.steps())},
      {"steps", static_cast<double>(experiment.ticks), QString::number(experiment.ticks)}};
  const auto add = [&](const QString& id, double number, const char* unit) {
    values.push_back({id, number,
                      std::isfinite(number)
                          ? withUnit(significant(std::abs(number) < 1e-12 ? 0 : number), unit)
                          : fixed(number, 0)});
  };
  const auto addTrack = [&](QString id, std::optional<std::size_t> track) {
    const State state =
        track ? view.stateOf(*track)
              : State{{notANumber, notANumber, notANumber}, {notANumber, notANumber, notANumber}};
    id.replace('-', '_');
    add(id + "_position", state.position[experiment.component], "m");
    add(id + "_velocity", state.velocity[experiment.component], "m/s");
    add(id + "_energy", energyOf(experiment.system, state), "J");
    add(id + "_error", track ? view.errorOf(*track) : notANumber, "m");
    add(id + "_final_error",
        track ? view.history.latest(experiment.column(*track, Quantity::Error)) : notANumber, "m");
  };
  addTrack("exact", 0);
  // A method that is switched off keeps its names, so that lesson text shows a dash rather than an error.
  for (std::size_t i = 0; i < methodInfos.size(); ++i) {
    const auto chosen = std::ranges::find(experiment.methods, static_cast<Method>(i));
    addTrack(methodInfos.at(i).id, chosen == experiment.methods.end()
                                       ? std::nullopt
                                       : std::optional<std::size_t>(chosen - experiment.methods.begin() + 1));
  }
  const auto* fall = std::get_if<LinearDrag>(&experiment.system);
  add("terminal_velocity", fall ? fall->terminalVelocity() : notANumber, "m/s");
  return values;
}

}  // namespace rebond
