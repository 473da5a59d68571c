#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

Table statesTable(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  Table table{
      MotionText::tr("At this step"),
      {"", setup.heading(Quantity::Position), headingOf(MotionText::tr("error"), setup.unit(Quantity::Error)),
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

}  // namespace

void addStatesTable(const MotionView& view, Frame& frame) {
  Table table = statesTable(view);
  if (isTyped(view.setup.scene)) {  // it has no known energy
    table.headers.pop_back();
    for (Table::Row& row : table.rows)
      row.cells.pop_back();
  }
  frame.addTable(std::move(table));
}

std::vector<NamedValue> motionValues(const MotionView& view) {
  const IntegratorsSetup& setup = view.setup;
  std::vector<NamedValue> values{
      withDecimals("t", view.now.time(), timeDecimals(setup.h), setup.timeUnit()),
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

  const State body = inSpace(setup.system, view.now.truth());
  add("speed", length(body.velocity), "m/s");
  add("force", length(secondLaw(view.forces(), 1)), "N");
  add("acceleration", length(secondLaw(view.forces(), massOf(setup.system))), "m/s²");
  const auto [kinetic, potential, mechanical] = setup.energiesOf(view.now.truth());
  add("kinetic_energy", kinetic, "J");
  add("potential_energy", potential, "J");
  add("mechanical_energy", mechanical, "J");
  const QString metres = setup.is<FirstOrder>() ? "" : "m";
  const State end = inSpace(setup.system, setup.truth.back());
  for (const auto& [name, along] :
       {std::pair("x", Component::X), std::pair("y", Component::Y), std::pair("z", Component::Z)}) {
    add(name, body.position[along], metres);
    add(QString("final_") + name, end.position[along], metres);
  }
  return values;
}

}  // namespace rebond
