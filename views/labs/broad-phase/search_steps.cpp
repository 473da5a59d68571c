#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/broad-phase/broad_phase_keys.h"
#include "views/labs/broad-phase/search_figure.h"

namespace rebond {
namespace {

constexpr std::size_t mostPairsDrawn = 3'000;

/// Keeps the lines that can be drawn of a search of this size.
struct LineSieve {
  void operator()(const PairOffered& line, std::source_location where = std::source_location::current()) {
    if (count <= BroadPhaseSetup::mostWithPairs || line.a == pointed || line.b == pointed)
      lines(line, where);
  }
  template <class Line>
  void operator()(const Line& line, std::source_location where = std::source_location::current()) {
    if (count <= BroadPhaseSetup::mostWithStructure)
      lines(line, where);
  }
  void upcoming(const BodySwept& line, std::source_location where = std::source_location::current()) {
    if (count <= BroadPhaseSetup::mostStepped)
      lines.upcoming(line, where);
  }

  std::size_t count;
  std::optional<BodyId> pointed;
  SearchLines lines = {};
};

/// The line that tests a pair, in the chosen method.
SourceLine testingLineOf(const BroadPhaseSetup& setup) {
  const std::array<Bounds, 2> twins{{{{0, 1}, {0, 1}}, {{0, 1}, {0, 1}}}};
  PairSearch search{twins};
  SearchLines lines;
  findPairs(setup.method, {}, search, lines);
  const bool isTree = setup.method == BroadPhase::Quadtree || setup.method == BroadPhase::Bsp;
  return (isTree ? lines.entries().front() : lines.entries().back()).source;
}

void drawSearch(const BroadPhaseSetup& setup, const Census& census, const SearchFigure& figure,
                bool withPairs, Drawing& drawing) {
  drawing.frame(widened(setup.arena, 0.01 * length(setup.arena.size())));
  drawing.hasGrid = false;
  if (setup.scene.bodies.empty() && setup.method != BroadPhase::Quadtree)
    drawing.add(Area{rectangleOf(setup.arena), {Role::Muted, Stroke::Hair}});
  if (census.boxes.size() <= BroadPhaseSetup::mostWithStructure && setup.scene.get(BroadPhaseKey::structure))
    figure.drawStructure(drawing);
  const std::vector<BodyPair>& tested = figure.tested();
  if (!withPairs || !setup.scene.get(BroadPhaseKey::lines) || tested.size() > mostPairsDrawn)
    return;
  const AsAnswer answer(drawing);
  for (const auto& [a, b] : tested)
    drawing.add(Path{linkBetween(census.boxes[a], census.boxes[b]),
                     {Role::Muted, Stroke::Hair, Fill::None, tested.size() > 100 ? 0.45 : 0.9}});
}

/// The last stands for all the layers that cannot be edited.
SeriesName layerSeries(int layer) {
  constexpr std::array<Tone, editableLayers + 1> tones{Role::ShapeA, Look::Purple, Look::Orange, Role::Muted};
  return {.id = QString("layer-%1").arg(layer),
          .text = BroadText::tr("Layer %1").arg(layer),
          .tone = tones.at(layer),
          .isGiven = true};
}

void drawCrowdBodies(const BroadPhaseSetup& setup, const Census& census, const std::vector<BodyPair>& tested,
                     Drawing& drawing) {
  std::vector<bool> isPaired(census.boxes.size());
  for (const auto& [a, b] : tested) {
    if (meet(census.boxes[a], census.boxes[b]))
      isPaired[a] = isPaired[b] = true;
  }
  const std::array layers{layerSeries(0), layerSeries(1), layerSeries(2), layerSeries(editableLayers)};
  const auto isListed = [&](int layer) { return !setup.layers.empty() && layer < editableLayers; };
  const std::size_t count = census.boxes.size();
  std::map<std::pair<Tone, int>, Crowd> crowds;  // by tone and layer
  for (BodyId id = 0; id < count; ++id) {
    const Bounds& box = census.boxes[id];
    const int layer = setup.layers.empty() ? 0 : std::min<int>(setup.layers[id], editableLayers);
    const Tone own = layers.at(layer).tone;
    const Tone tone = isPaired[id] ? Tone(Role::Overlap) : own;
    if (count > BroadPhaseSetup::mostWithPairs) {
      crowds.try_emplace({tone, layer}, Crowd{{}, tone, tone, 0.8})
          .first->second.specks.push_back({box.centre(), std::max(box.x.size(), box.y.size()) / 2});
      continue;
    }
    std::optional<InSeries> inLayer;
    if (isListed(layer))
      inLayer.emplace(drawing, layers.at(layer));
    Outline outline = rectangleOf(box);
    if (!setup.scene.bodies.empty()) {
      drawing.add(Area{outline, {tone, Stroke::Dotted}});
      outline = moved(setup.scene.bodies[id].outline(), box.centre() - setup.drifters[id].start.centre());
    }
    drawing.add(Area{outline, {own, Stroke::None, Fill::Tint}});
    drawing.add(Area{outline, {tone, isPaired[id] ? Stroke::Line : Stroke::Hair}});
    if (count <= BroadPhaseSetup::mostNamed)
      drawing.add(Label{box.centre(), setup.bodyLabel(id), own, {}, Label::Kind::Name});
    else if (!setup.layers.empty())
      drawing.add(Mark{box.centre(), own});
  }
  for (auto& [key, crowd] : crowds) {
    std::optional<InSeries> inLayer;
    if (isListed(key.second))
      inLayer.emplace(drawing, layers.at(key.second));
    drawing.add(std::move(crowd));
  }
  for (int layer = 0; layer < editableLayers && !setup.layers.empty(); ++layer) {
    if (std::ranges::count(setup.layers, layer) > 0)
      drawing.legend.push_back(layers.at(layer));
  }
}

QString lineCaption(const BroadPhaseSetup& setup, const Census& census, const SearchLines::Entry& line,
                    std::size_t tests) {
  const auto name = [&](BodyId id) { return setup.bodyLabel(id); };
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
            return BroadText::tr("The bodies are sorted by the left ends of their projections on x.");
          },
          [&](const BodySwept& swept) {
            return BroadText::tr("The sweep reaches body %1. Projections still open there: %2.")
                .arg(name(swept.id), QString::number(swept.active.size()));
          }},
      line.event);
}

QString totalCaption(const BroadPhaseSetup& setup, const Census& census) {
  const QString method = nameOf(setup.method).text;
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
    if ((a != pointed && b != pointed) || ++count > BroadPhaseSetup::mostWithPairs)
      continue;
    drawing.add(Path{linkBetween(census.boxes[a], census.boxes[b]), {Role::Ink, Stroke::Hair}});
    drawing.add(Area{rectangleOf(census.boxes[a == pointed ? b : a]), {Role::Ink}});
  }
  drawing.add(Area{rectangleOf(census.boxes[pointed]), {Role::Ink, Stroke::Bold, Fill::Tint}});
  return count;
}

}  // namespace

BodyCount presentSearch(const BroadPhaseSetup& setup, const Census& census, std::optional<BodyId> pointed,
                        bool isMoving, const Cue& cue, Frame& frame) {
  const std::size_t count = census.boxes.size();
  LineSieve sieve{count, pointed};
  if (PairSearch again = setup.searchOf(census.boxes);
      census.isComplete && (count <= BroadPhaseSetup::mostWithStructure || pointed))
    findPairs(setup.method, setup.settings, again, sieve);
  const auto& lines = sieve.lines.entries();

  // The lines are the steps, and one more shows the total. While the bodies move, the total comes first.
  const bool isStepped =
      count <= BroadPhaseSetup::mostStepped && (!isMoving || setup.scene.get(CommonKey::inside));
  frame.traceStepCount = isStepped ? static_cast<int>(lines.size()) + 1 : 1;
  frame.traceStep = std::min(cue.traceStep, frame.traceStepCount - 1);
  const bool isTotal = frame.traceStep == (isMoving ? 0 : frame.traceStepCount - 1);
  const auto run = std::span(lines).first(isTotal ? lines.size() : frame.traceStep + (isMoving ? 0 : 1));
  SearchFigure figure(setup, census);
  for (const auto& line : run)
    std::visit(figure, line.event);

  Drawing& drawing = frame.drawing;
  drawSearch(setup, census, figure, !(pointed && isTotal), drawing);
  if (cue.wantsStandIn)
    drawCrowdBodies(setup, census, {}, frame.standIn);
  const AsAnswer answer(drawing);  // the bodies too, which are coloured by what they meet
  drawCrowdBodies(setup, census, isTotal ? census.search.pairs : figure.tested(), drawing);
  frame.source = isTotal ? testingLineOf(setup) : run.back().source;
  if (!isTotal) {
    figure.drawInHand(run.back(), drawing);
    frame.caption = lineCaption(setup, census, run.back(), figure.tested().size());
    return 0;
  }
  frame.caption = totalCaption(setup, census);
  if (!pointed || !census.isComplete)
    return 0;
  const std::size_t candidates = drawCandidates(census, *pointed, figure.tested(), drawing);
  if (const Bounds& box = census.boxes[*pointed]; count > BroadPhaseSetup::mostNamed)
    drawing.add(Label{{box.x.min, box.y.centre()}, setup.bodyLabel(*pointed), Role::Ink, {-1, 0}});
  frame.caption = BroadText::tr("%1: body %2 is tested against %3 of the %4 others.")
                      .arg(nameOf(setup.method).text, setup.bodyLabel(*pointed), wholeNumber(candidates),
                           wholeNumber(count - 1));
  return candidates;
}

}  // namespace rebond
