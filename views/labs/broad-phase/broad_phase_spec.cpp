#include "lessons/format/limits.h"
#include "model/core/rounding.h"
#include "views/labs/broad-phase/broad_phase_lab.h"
#include "views/labs/broad-phase/population.h"

namespace rebond {
namespace {

auto draggableBodies() {
  std::vector<Body> bodies;
  for (const Drifter& drifter : makeSwarm(SwarmKind::Even, 12, 4)) {
    const double side = rounded(1.3 * drifter.start.x.size(), 0.1);
    const Vec2 centre = drifter.start.centre();
    bodies.push_back(plainBody("", bodies.size() % 3 == 0 ? Shape(Circle{side / 2}) : Box{{side, side}},
                               {rounded(centre.x, 0.1), rounded(centre.y, 0.1)}));
    bodies.back().velocity = {rounded(drifter.velocity.x, 0.1), rounded(drifter.velocity.y, 0.1)};
  }
  return bodies;
}

}  // namespace

LabSpec describeBroadPhase() {
  ChoiceKind methods;
  for (std::size_t i = 0; i < broadPhases.size(); ++i)
    methods.options.push_back({broadPhaseIds.at(i), nameOf(broadPhases.at(i)).text});
  const ChoiceKind crowds{{{swarmIds[0], BroadText::tr("Even")},
                           {swarmIds[1], BroadText::tr("Clustered")},
                           {swarmIds[2], BroadText::tr("Lined up")},
                           {swarmIds[3], BroadText::tr("Mixed sizes")}}};
  ChoiceKind meetings{{}, true, true};
  Choices everyMeeting;
  for (int a = 0; a < editableLayers; ++a) {
    for (int b = a; b < editableLayers; ++b)
      meetings.options.push_back({everyMeeting.emplace_back(std::to_string(a) + '-' + std::to_string(b)),
                                  BroadText::tr("%1 with %2").arg(a).arg(b)});
  }
  const std::vector<Option> charts{{"tests", BroadText::tr("Pairs tested")},
                                   {"growth", BroadText::tr("Growth with n")}};
  const Condition isGenerated = [](const Scene& scene) { return scene.bodies.empty(); };
  const auto whole = [](Interval allowed, Interval slider, bool logarithmic = false) {
    return NumberKind{"", allowed, slider, logarithmic, true};
  };

  LabSpec spec;
  spec.id = "broad-phase";
  spec.title = BroadText::tr("The broad phase");
  spec.summary = BroadText::tr("Find the few pairs worth testing among thousands.");
  spec.parameters = {
      {"method", BroadText::tr("Method"), methods, std::string("grid"), true},
      {"count", BroadText::tr("Bodies"), whole({1, limits::bodies}, {2, 10'000}, true), 30.0, true,
       isGenerated},
      {"crowd", BroadText::tr("Crowd"), crowds, std::string("even"), true, isGenerated},
      {"moving", BroadText::tr("The bodies move"), SwitchKind{}, false, true},
      chartsParameter(charts, Rank::First),
      {"cell", BroadText::tr("Cell (0: automatic)"), NumberKind{"m", {0, 1e9}, {0.05, 20}, true}, 0.0},
      {"capacity", BroadText::tr("Bodies in a leaf"), whole({1, 1000}, {1, 16}), 4.0},
      {"layers", BroadText::tr("Layers in use"), whole({1, editableLayers}, {1, editableLayers}), 1.0, false,
       isGenerated},
      {"meet", BroadText::tr("Layers that meet"), meetings, everyMeeting},
      {"structure", BroadText::tr("Draw the structure"), SwitchKind{}, true},
      {"lines", BroadText::tr("Draw the tested pairs"), SwitchKind{}, true},
      {"pointed", BroadText::tr("Body picked out"), whole({0, limits::bodies}, {0, 40}), 0.0},
      {"seed", BroadText::tr("Seed"), whole({0, 2e9}, {0, 100}), 1.0, false, isGenerated},
      insideParameter(Rank::UnderMore, when("moving")),
      {"duration", BroadText::tr("Duration"), NumberKind{"s", {0, 1e5}, {1, 60}, true}, 5.0, false,
       when("moving")}};
  spec.opening = {{"charts", Choices{"tests"}}};
  spec.addViews(charts);
  spec.mostBodies = limits::bodies;
  spec.showsBodies = [](const Scene& scene) { return !scene.bodies.empty(); };
  const auto trial = [&](std::size_t kind, const char* method) {
    return Option{swarmIds.at(kind),
                  crowds.options.at(kind).label,
                  {{"crowd", std::string(swarmIds.at(kind))},
                   {"count", 120.0},
                   {"cell", kind == 1 ? 2.5 : 0.0},
                   {"method", std::string(method)}}};
  };
  spec.presets = {{"draggable", BroadText::tr("Twelve bodies to drag"), {}, draggableBodies()},
                  trial(1, "grid"),
                  trial(2, "sweep-and-prune"),
                  trial(3, "grid"),
                  {"thousands",
                   BroadText::tr("Ten thousand, moving"),
                   {{"count", 10'000.0}, {"moving", true}, {"duration", 0.1}, {"charts", Choices{}}}}};
  return spec;
}

}  // namespace rebond
