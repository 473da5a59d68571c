#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

constexpr Tick rowsByHand = 5;

/// Enough to tell one step from the next.
int timeDecimals(double h) {
  return std::clamp(1 - static_cast<int>(std::floor(std::log10(h))), 2, 10);
}

Table statesTable(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  Table table{
      MotionText::tr("At this step"),
      {"", setup.heading(Quantity::Position), MotionText::tr("error (%1)").arg(setup.unit(Quantity::Error)),
       setup.heading(Quantity::RelativeEnergy)}};
  for (std::size_t track = 0; track < setup.tracks(); ++track) {
    const State state = view.stateOf(track);
    const double energy = energyOf(setup.system, state);
    const double error = view.errorOf(track);
    // An error too small for these decimals is still worth seeing, unless it is only rounding.
    const bool isTiny =
        std::abs(error) < 5e-5 && std::abs(error) > 1e-12 * std::max(1.0, length(state.position));
    if (view.hasDiverged(track))
      table.rows.push_back({{setup.nameOf(track),
                             {},
                             {track == 0 && view.now.referenceStoppedAt() ? MotionText::tr("cannot go on")
                                                                          : MotionText::tr("diverged"),
                              Role::Muted},
                             {}}});
    else
      table.rows.push_back({{setup.nameOf(track),
                             {fixed(state.position[setup.component], 4)},
                             {isTiny ? significant(error, 1) : fixed(error, 4)},
                             {fixed(setup.relativeEnergy(energy), 3)}}});
  }
  return table;
}

/// The first steps of the followed method, filled in as the run reaches them.
Table handTable(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  const SeriesName name = setup.nameOf(setup.followed);
  const QString position = setup.symbol(Quantity::Position);
  Table table{name.text,
              {"n", "t (s)", setup.heading(Quantity::Velocity), setup.heading(Quantity::Position),
               (hasClosedForm(setup.system) ? MotionText::tr("exact %1") : MotionText::tr("reference %1"))
                   .arg(position)}};
  Comparison worked = setup.begin(std::span(setup.methods).subspan(setup.followed - 1, 1));
  for (; worked.ticks() < std::min(rowsByHand, setup.ticks + 1); worked.advance()) {
    const State& state = worked.runners()[0].state;
    Table::Row row{
        {{QString::number(worked.ticks())}, {fixed(worked.time(), timeDecimals(setup.h))}, {}, {}, {}}};
    if (worked.ticks() <= view.now.ticks()) {
      row.cells[2] = {significant(state.velocity[setup.component]), name.tone};
      row.cells[3] = {significant(state.position[setup.component]), name.tone};
      row.cells[4] = {significant(worked.truth().position[setup.component])};
    }
    if (worked.ticks() == view.now.ticks())
      row.highlight = Role::Muted;
    table.rows.push_back(row);
  }
  return table;
}

}  // namespace

void addMotionTable(const MotionView& view, Frame& frame) {
  if (view.setup.scene.get(IntegratorsKey::byHand) && view.setup.followed > 0)
    frame.addTable(handTable(view), 2);
  else
    frame.addTable(statesTable(view));
}

std::vector<NamedValue> motionValues(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  std::vector<NamedValue> values{
      withDecimals("t", view.now.time(), timeDecimals(setup.h), "s"),
      {"n", static_cast<double>(view.now.ticks()), QString::number(view.now.ticks())},
      {"steps", static_cast<double>(setup.ticks), QString::number(setup.ticks)}};
  const auto add = [&](const QString& id, double number, const QString& unit) {
    values.push_back(measured(id, number, unit));
  };
  const auto addTrack = [&](QString id, std::optional<std::size_t> track) {
    const State state =
        track ? view.stateOf(*track)
              : State{{notANumber, notANumber, notANumber}, {notANumber, notANumber, notANumber}};
    id.replace('-', '_');
    const QString length = setup.unit(Quantity::Position);
    const auto latest = [&](Quantity quantity) {
      return track ? view.history.latest(setup.column(*track, quantity)) : notANumber;
    };
    add(id + "_position", state.position[setup.component], length);
    add(id + "_velocity", state.velocity[setup.component], setup.unit(Quantity::Velocity));
    add(id + "_energy", energyOf(setup.system, state), "J");
    add(id + "_relative_energy", setup.relativeEnergy(energyOf(setup.system, state)),
        setup.unit(Quantity::RelativeEnergy));
    add(id + "_error", track ? view.errorOf(*track) : notANumber, length);
    add(id + "_final_position", latest(Quantity::Position), length);
    add(id + "_final_relative_energy", latest(Quantity::RelativeEnergy),
        setup.unit(Quantity::RelativeEnergy));
    add(id + "_final_error", latest(Quantity::Error), length);
    // These take many runs, so they are only worked out along with their charts.
    const auto isCharted = [&](const char* chart) {
      return track > 0U && setup.scene.lists(CommonKey::charts, chart);
    };
    const double order = isCharted("convergence")
                             ? setup.convergenceOf(track.value_or(0)).order.value_or(notANumber)
                             : notANumber;
    values.push_back({id + "_order", order, fixed(order, 1)});
    const AccuracyStudy::Cost cost =
        isCharted("cost") ? setup.costOf(track.value_or(0)) : AccuracyStudy::Cost{notANumber};
    values.push_back({id + "_cost", cost.evaluations, fixed(cost.evaluations, 0)});
  };
  addTrack("exact", 0);
  // A method that is switched off keeps its names, so that lesson text shows a dash rather than an error.
  for (std::size_t i = 0; i < methodInfos.size(); ++i) {
    const auto chosen = std::ranges::find(setup.methods, static_cast<Method>(i));
    addTrack(methodInfos.at(i).id, chosen == setup.methods.end()
                                       ? std::nullopt
                                       : std::optional<std::size_t>(chosen - setup.methods.begin() + 1));
  }
  add("terminal_velocity",
      std::visit(
          [](const auto& system) {
            if constexpr (requires { system.terminalVelocity(); })
              return system.terminalVelocity();
            return notANumber;
          },
          setup.system),
      "m/s");
  const State body = inSpace(setup.system, view.now.truth());
  add("speed", length(body.velocity), "m/s");
  add("force", length(secondLaw(view.forces(), 1)), "N");
  add("acceleration", length(secondLaw(view.forces(), massOf(setup.system))), "m/s²");
  const State end = inSpace(setup.system, setup.truth.back());
  for (const auto& [name, along] :
       {std::pair("x", Component::X), std::pair("y", Component::Y), std::pair("z", Component::Z)}) {
    add(name, body.position[along], "m");
    add(QString("final_") + name, end.position[along], "m");
  }
  return values;
}

}  // namespace rebond
