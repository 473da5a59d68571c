#include "lessons/text/limits.h"
#include "model/core/rounding.h"
#include "views/labs/broad-phase/broad_phase_keys.h"
#include "views/labs/broad-phase/broad_phase_lab.h"
#include "views/labs/broad-phase/broad_phase_meanings.h"
#include "views/labs/broad-phase/broad_phase_setup.h"
#include "views/labs/shared/meanings.h"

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
  ChoiceKind meetings{.options = {}, .mayBeEmpty = true};
  Choices everyMeeting;
  for (int a = 0; a < editableLayers; ++a) {
    for (int b = a; b < editableLayers; ++b)
      meetings.options.push_back({everyMeeting.emplace_back(std::to_string(a) + '-' + std::to_string(b)),
                                  BroadText::tr("%1 with %2").arg(a).arg(b)});
  }
  const std::vector<Option> charts{{"tests", BroadText::tr("Pairs tested")},
                                   {"growth", BroadText::tr("Growth with n")}};
  const Condition isGenerated = [](const Scene& scene) { return scene.bodies.empty(); };

  LabSpec spec;
  spec.id = "broad-phase";
  spec.title = BroadText::tr("The broad phase");
  spec.summary = BroadText::tr("Find the few pairs worth testing among thousands.");
  spec.parameters = {
      ChoiceParameter{.key = BroadPhaseKey::method,
                      .label = BroadText::tr("Method"),
                      .kind = methods,
                      .byDefault = "grid",
                      .rank = Rank::First},
      NumberParameter{.key = BroadPhaseKey::count,
                      .label = BroadText::tr("Bodies"),
                      .kind = {.allowed = {1, limits::bodies},
                               .slider = {2, 10'000},
                               .logarithmic = true,
                               .isWhole = true},
                      .byDefault = 30.0,
                      .rank = Rank::First,
                      .matters = isGenerated},
      ChoiceParameter{.key = BroadPhaseKey::crowd,
                      .label = BroadText::tr("Crowd"),
                      .kind = crowds,
                      .byDefault = "even",
                      .rank = Rank::First,
                      .matters = isGenerated},
      SwitchParameter{
          .key = BroadPhaseKey::moving, .label = BroadText::tr("The bodies move"), .rank = Rank::First},
      chartsParameter(charts, Rank::First),
      NumberParameter{.key = BroadPhaseKey::cell,
                      .label = BroadText::tr("Cell (0: automatic)"),
                      .kind = {.unit = "m", .allowed = {0, 1e9}, .slider = {0.05, 20}, .logarithmic = true},
                      .byDefault = 0.0},
      NumberParameter{.key = BroadPhaseKey::capacity,
                      .label = BroadText::tr("Bodies in a leaf"),
                      .kind = {.allowed = {1, 1000}, .slider = {1, 16}, .isWhole = true},
                      .byDefault = 4.0},
      NumberParameter{
          .key = BroadPhaseKey::layers,
          .label = BroadText::tr("Layers in use"),
          .kind = {.allowed = {1, editableLayers}, .slider = {1, editableLayers}, .isWhole = true},
          .byDefault = 1.0,
          .matters = isGenerated},
      ListParameter{.key = BroadPhaseKey::meet,
                    .label = BroadText::tr("Layers that meet"),
                    .kind = meetings,
                    .byDefault = everyMeeting},
      SwitchParameter{
          .key = BroadPhaseKey::structure, .label = BroadText::tr("Draw the structure"), .byDefault = true},
      SwitchParameter{
          .key = BroadPhaseKey::lines, .label = BroadText::tr("Draw the tested pairs"), .byDefault = true},
      NumberParameter{.key = BroadPhaseKey::pointed,
                      .label = BroadText::tr("Body picked out"),
                      .kind = {.allowed = {0, limits::bodies}, .slider = {0, 40}, .isWhole = true},
                      .byDefault = 0.0},
      NumberParameter{.key = BroadPhaseKey::seed,
                      .label = BroadText::tr("Seed"),
                      .kind = {.allowed = {0, 2e9}, .slider = {0, 100}, .isWhole = true},
                      .byDefault = 1.0,
                      .matters = isGenerated},
      insideParameter(Rank::UnderMore, when(BroadPhaseKey::moving)),
      NumberParameter{.key = BroadPhaseKey::duration,
                      .label = BroadText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0, 1e5}, .slider = {1, 60}, .logarithmic = true},
                      .byDefault = 5.0,
                      .matters = when(BroadPhaseKey::moving)}};
  spec.opening = {CommonKey::charts.is({"tests"})};
  spec.addViews(charts);
  spec.setViewKind("growth", ViewSpec::Kind::LogarithmicChart);
  spec.mostBodies = limits::bodies;
  spec.showsBodies = [](const Scene& scene) { return !scene.bodies.empty(); };
  const auto trial = [&](std::size_t kind, const char* method) {
    return Option{swarmIds.at(kind),
                  crowds.options.at(kind).label,
                  {BroadPhaseKey::crowd.is(swarmIds.at(kind)), BroadPhaseKey::count.is(120.0),
                   BroadPhaseKey::cell.is(kind == 1 ? 2.5 : 0.0), BroadPhaseKey::method.is(method)}};
  };
  spec.presets = {{"draggable", BroadText::tr("Twelve bodies to drag"), {}, draggableBodies()},
                  trial(1, "grid"),
                  trial(2, "sweep-and-prune"),
                  trial(3, "grid"),
                  {"thousands",
                   BroadText::tr("Ten thousand, moving"),
                   {BroadPhaseKey::count.is(10'000.0), BroadPhaseKey::moving.is(true),
                    BroadPhaseKey::duration.is(0.1), CommonKey::charts.is({})}}};
  spec.forDisplay = idsOf(BroadPhaseKey::structure, BroadPhaseKey::lines, BroadPhaseKey::pointed);
  spec.meanings = withCommonMeanings(broadPhaseMeanings);
  return spec;
}

}  // namespace rebond
