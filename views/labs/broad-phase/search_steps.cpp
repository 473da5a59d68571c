#include "lessons/format/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/broad-phase/search_figure.h"

namespace rebond {
namespace {

constexpr std::size_t mostPairsDrawn = 3'000;

/// Keeps the lines that can be drawn of a search of this size.
struct LineSieve {
  void operator()(const PairOffered& line, std::source_location where = std::source_location::current()) {
    if (count <= Population::mostWithPairs || line.a == pointed || line.b == pointed)
      lines(line, where);
  }
  template <class Line>
  void operator()(const Line& line, std::source_location where = std::source_location::current()) {
    if (count <= Population::mostWithStructure)
      lines(line, where);
  }
  void upcoming(const BodySwept& line, std::source_location where = std::source_location::current()) {
    if (count <= Population::mostStepped)
      lines.upcoming(line, where);
  }

  std::size_t count;
  std::optional<BodyId> pointed;
  SearchLines lines = {};
};

/// The line that tests a pair, in the chosen method.
SourceLine testingLineOf(const Population& population) {
  const std::array<Bounds, 2> twins{{{{0, 1}, {0, 1}}, {{0, 1}, {0, 1}}}};
  PairSearch search{twins};
  SearchLines lines;
  findPairs(population.method, {}, search, lines);
  const bool isTree = population.method == BroadPhase::Quadtree || population.method == BroadPhase::Bsp;
  return (isTree ? lines.entries().front() : lines.entries().back()).source;
}

void drawSearch(const Population& population, const Census& census, const SearchFigure& figure,
                bool withPairs, Drawing& drawing) {
  drawing.frame(widened(population.arena, 0.01 * length(population.arena.size())));
  drawing.hasGrid = false;
  if (population.scene.bodies.empty() && population.method != BroadPhase::Quadtree)
    drawing.add(Area{rectangleOf(population.arena), {Role::Muted, Stroke::Hair}});
  if (census.boxes.size() <= Population::mostWithStructure && population.scene.isOn("structure"))
    figure.drawStructure(drawing);
  const std::vector<BodyPair>& tested = figure.tested();
  if (!withPairs || !population.scene.isOn("lines") || tested.size() > mostPairsDrawn)
    return;
  for (const auto& [a, b] : tested)
    drawing.add(Path{linkBetween(census.boxes[a], census.boxes[b]),
                     {Role::Muted, Stroke::Hair, Fill::None, tested.size() > 100 ? 0.45 : 0.9}});
}

void drawCrowdBodies(const Population& population, const Census& census, const std::vector<BodyPair>& tested,
                     Drawing& drawing) {
  std::vector<bool> isPaired(census.boxes.size());
  for (const auto& [a, b] : tested) {
    if (meet(census.boxes[a], census.boxes[b]))
      isPaired[a] = isPaired[b] = true;
  }
  constexpr std::array layerRoles{Role::ShapeA, Role::Rk4, Role::Midpoint, Role::Muted};
  const std::size_t count = census.boxes.size();
  std::map<Role, Crowd> crowds;
  for (BodyId id = 0; id < count; ++id) {
    const Bounds& box = census.boxes[id];
    const Role own =
        layerRoles.at(population.layers.empty() ? 0 : std::min<int>(population.layers[id], editableLayers));
    const Role role = isPaired[id] ? Role::Overlap : own;
    if (count > Population::mostWithPairs) {
      crowds.try_emplace(role, Crowd{{}, role, role, 0.8})
          .first->second.specks.push_back({box.centre(), std::max(box.x.size(), box.y.size()) / 2});
      continue;
    }
    Outline outline = rectangleOf(box);
    if (!population.scene.bodies.empty()) {
      drawing.add(Area{outline, {role, Stroke::Dotted}});
      outline =
          moved(population.scene.bodies[id].outline(), box.centre() - population.drifters[id].start.centre());
    }
    drawing.add(Area{outline, {own, Stroke::None, Fill::Tint}});
    drawing.add(Area{outline, {role, isPaired[id] ? Stroke::Line : Stroke::Hair}});
    if (count <= Population::mostNamed)
      drawing.add(Label{box.centre(), population.bodyLabel(id), own, {}, Label::Kind::Name});
    else if (!population.layers.empty())
      drawing.add(Mark{box.centre(), own});
  }
  for (auto& [role, crowd] : crowds)
    drawing.add(std::move(crowd));
  for (int layer = 0; layer < editableLayers && !population.layers.empty(); ++layer) {
    if (std::ranges::count(population.layers, layer) > 0)
      drawing.legend.push_back({BroadText::tr("Layer %1").arg(layer), layerRoles.at(layer)});
  }
  drawing.hasCurves = false;
}

QString lineCaption(const Population& population, const Census& census, const SearchLines::Entry& line,
                    std::size_t tests) {
  const auto name = [&](BodyId id) { return population.bodyLabel(id); };
  return std::visit(
      Overloaded{
          [&](const PairOffered& pair) {
            if (!census.search.filter.allows(pair.a, pair.b))
              return BroadText::tr("%1 and %2 are on layers that ignore each other: no test.")
                  .arg(name(pair.a), name(pair.b));
            return (meet(census.boxes[pair.a], census.boxes[pair.b])
                        ? BroadText::tr("Test %1: the boxes of %2 and %3 meet. The pair is kept.")
                        : BroadText::tr("Test %1: the boxes of %2 and %3 are apart."))
                .arg(wholeNumber(tests), name(pair.a), name(pair.b));
          },
          [&](const BodyFiled& filed) {
            return (filed.fits
                        ? BroadText::tr("Body %1 is listed in every cell that its box covers.")
                        : BroadText::tr(
                              "Body %1 covers too many cells: it will be tested against all the others."))
                .arg(name(filed.id));
          },
          [&](const NodeEntered& node) {
            return (node.isLeaf
                        ? BroadText::tr(
                              "Bodies wholly in this region: %1. That is few enough to test them as they are.")
                        : BroadText::tr("Bodies wholly in this region: %1. That is too many, so it is cut."))
                .arg(node.count);
          },
          [&](const NodeCut& cut) {
            return cut.onCut.empty()
                       ? BroadText::tr("The cut goes through no body: each moves down into its part.")
                       : BroadText::tr(
                             "Bodies on the cut: %1. They stay here, and will meet those of the parts that they reach.")
                             .arg(cut.onCut.size());
          },
          [](const BodiesSorted&) {
            return BroadText::tr("The bodies are sorted by the left ends of their shadows on x.");
          },
          [&](const BodySwept& swept) {
            return BroadText::tr("The sweep reaches body %1. Shadows still open there: %2.")
                .arg(name(swept.id), QString::number(swept.active.size()));
          }},
      line.event);
}

QString totalCaption(const Population& population, const Census& census) {
  const QString method = nameOf(population.method).text;
  const std::size_t count = census.boxes.size();
  if (!census.isComplete)
    return BroadText::tr("%1: stopped after %2 tests. That is far too many for one frame.")
        .arg(method, wholeNumber(census.search.tests));
  return BroadText::tr("%1, with n = %2. Pairs tested: %3 out of %4. Pairs found: %5.")
      .arg(method, wholeNumber(count), wholeNumber(census.search.tests), wholeNumber(count * (count - 1) / 2),
           wholeNumber(census.search.pairCount));
}

/// Gives how many it is tested against.
std::size_t drawCandidates(const Census& census, BodyId pointed, const std::vector<BodyPair>& tested,
                           Drawing& drawing) {
  std::size_t count = 0;
  for (const auto& [a, b] : tested) {
    if ((a != pointed && b != pointed) || ++count > Population::mostWithPairs)
      continue;
    drawing.add(Path{linkBetween(census.boxes[a], census.boxes[b]), {Role::Ink, Stroke::Hair}});
    drawing.add(Area{rectangleOf(census.boxes[a == pointed ? b : a]), {Role::Ink}});
  }
  drawing.add(Area{rectangleOf(census.boxes[pointed]), {Role::Ink, Stroke::Bold, Fill::Tint}});
  return count;
}

}  // namespace

BodyCount presentSearch(const Population& population, const Census& census, std::optional<BodyId> pointed,
                        bool isMoving, const Cue& cue, Frame& frame) {
  const std::size_t count = census.boxes.size();
  LineSieve sieve{count, pointed};
  if (PairSearch again = population.searchOf(census.boxes);
      census.isComplete && (count <= Population::mostWithStructure || pointed))
    findPairs(population.method, population.settings, again, sieve);
  const auto& lines = sieve.lines.entries();

  // The lines are the steps, and one more shows the total. While the bodies move, the total comes first.
  const bool isStepped = count <= Population::mostStepped && (!isMoving || population.scene.isOn("inside"));
  frame.stepCount = isStepped ? static_cast<int>(lines.size()) + 1 : 1;
  frame.step = std::min(cue.step, frame.stepCount - 1);
  const bool isTotal = frame.step == (isMoving ? 0 : frame.stepCount - 1);
  const auto run = std::span(lines).first(isTotal ? lines.size() : frame.step + (isMoving ? 0 : 1));
  SearchFigure figure(population, census);
  for (const auto& line : run)
    std::visit(figure, line.event);

  Drawing& drawing = frame.drawing;
  drawSearch(population, census, figure, !(pointed && isTotal), drawing);
  drawCrowdBodies(population, census, isTotal ? census.search.pairs : figure.tested(), drawing);
  frame.source = isTotal ? testingLineOf(population) : run.back().source;
  if (!isTotal) {
    figure.drawInHand(run.back(), drawing);
    frame.caption = lineCaption(population, census, run.back(), figure.tested().size());
    return 0;
  }
  frame.caption = totalCaption(population, census);
  if (!pointed || !census.isComplete)
    return 0;
  const std::size_t candidates = drawCandidates(census, *pointed, figure.tested(), drawing);
  if (const Bounds& box = census.boxes[*pointed]; count > Population::mostNamed)
    drawing.add(Label{{box.x.min, box.y.centre()}, population.bodyLabel(*pointed), Role::Ink, {-1, 0}});
  frame.caption = BroadText::tr("%1: body %2 is tested against %3 of the %4 others.")
                      .arg(nameOf(population.method).text, population.bodyLabel(*pointed),
                           wholeNumber(candidates), wholeNumber(count - 1));
  return candidates;
}

}  // namespace rebond
